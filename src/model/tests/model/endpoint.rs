use crate::{call, tools};
use bt_agent_model::{
    Cancel, Conversation, Endpoint, Form, Model, ModelError, Reply, Request, Response, Turn,
};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const KEY: &str = "secret-key";
const PATIENT: Duration = Duration::from_secs(600);
/// In place of a status: the server takes the request and never answers.
const SILENCE: u16 = 0;

/// A loopback server that gives `answers` in turn, and passes on each request's head and body.
fn serve(answers: Vec<(u16, Value)>) -> (String, Receiver<(String, Value)>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for (status, answer) in answers {
            let mut stream = BufReader::new(listener.accept().unwrap().0);
            let lines = stream.by_ref().lines().map(|line| line.unwrap().to_lowercase());
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: "));
            let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
            stream.read_exact(&mut body).unwrap();
            sender.send((head.join("\n"), serde_json::from_slice(&body).unwrap_or_default())).ok();
            if status == SILENCE {
                stream.read_to_end(&mut body).ok();
            } else {
                write!(stream.get_mut(), "HTTP/1.1 {status} X\r\nConnection: close\r\n\r\n{answer}").unwrap();
            }
        }
    });
    (url, requests)
}

fn tool_call(name: &str, arguments: &str) -> (u16, Value) {
    let message = json!({"tool_calls": [{"function": {"name": name, "arguments": arguments}}]});
    (200, json!({"choices": [{"message": message}], "usage": {"completion_tokens": 7}}))
}

/// An endpoint that has passed its start-up check and will next be given `answer`.
fn connected(answer: (u16, Value)) -> (Endpoint, Receiver<(String, Value)>) {
    let (url, requests) = serve(vec![tool_call("ready", ""), answer]);
    let endpoint = Endpoint::connect(&format!("{url}#org/big"), Some(KEY.into()), PATIENT).unwrap();
    requests.recv().unwrap();
    (endpoint, requests)
}

fn ask(endpoint: &mut Endpoint, cancel: &Cancel) -> Result<Response, ModelError> {
    let turn =
        Turn { reply: Reply::Call(call("navigate", json!({"target": "a"}))), feedback: "Arrived.".into() };
    let conversation = Conversation { system: "Be a robot.".into(), task: "Go.".into(), turns: vec![turn] };
    endpoint.respond(
        &Request { conversation: &conversation, form: Form::Call { tools: &tools(), objects: &[] } },
        cancel,
    )
}

fn answered(answer: (u16, Value)) -> Result<Response, ModelError> {
    ask(&mut connected(answer).0, &Cancel::default())
}

#[test]
fn makes_native_tool_calls() {
    let (mut endpoint, requests) = connected(tool_call("report", r#"{"text": "hi"}"#));
    let reply = Reply::Call(call("report", json!({"text": "hi"})));
    assert_eq!(ask(&mut endpoint, &Cancel::default()), Ok(Response { reply, output_tokens: 7 }));
    let (head, body) = requests.recv().unwrap();
    assert!(head.starts_with("post /v1/chat/completions ") && head.contains("bearer secret-key"), "{head}");
    assert_eq!(json!([body["model"], body["temperature"], body["max_tokens"]]), json!(["org/big", 0, 1024]));
    assert_eq!(body["chat_template_kwargs"]["enable_thinking"], false);
    assert_eq!(body["tools"][1]["function"]["parameters"], tools()[1].schema());
    let messages = &body["messages"];
    assert_eq!(messages[2]["tool_calls"][0]["function"]["arguments"], r#"{"target":"a"}"#);
    let id = &messages[2]["tool_calls"][0]["id"];
    assert_eq!(messages[3], json!({"role": "tool", "tool_call_id": id, "content": "Arrived."}));
}

#[test]
fn finds_the_only_model_and_asks_which_of_several() {
    let (url, _) = serve(vec![(200, json!({"data": [{"id": "one"}]})), tool_call("ready", "{}")]);
    let endpoint = Endpoint::connect(&format!("{url}/v1/chat/completions"), None, PATIENT).unwrap();
    assert_eq!(endpoint.description(), format!("one at {url}/v1"));
    let (url, _) = serve(vec![(200, json!({"data": [{"id": "one"}, {"id": "two"}]}))]);
    assert!(
        Endpoint::connect(&url, None, PATIENT).err().unwrap().contains("#NAME; the server offers [one, two]")
    );
}

#[test]
fn a_model_that_cannot_call_tools_is_caught_at_start_up() {
    let (url, _) = serve(vec![(200, json!({"choices": [{"message": {"content": "Ready!"}}]}))]);
    let error = Endpoint::connect(&format!("{url}#chatty"), None, PATIENT).err().unwrap();
    assert!(error.contains("chatty answered a required tool call with text"), "{error}");
}

#[test]
fn broken_arguments_come_back_as_text() {
    assert_eq!(answered(tool_call("report", "{\"te")).unwrap().reply, Reply::Text("report({\"te)".into()));
}

#[test]
fn an_overflow_is_context_full() {
    let answer = (400, json!({"error": {"type": "exceed_context_size_error"}}));
    assert!(matches!(answered(answer), Err(ModelError::ContextFull(_))));
}

#[test]
fn errors_give_the_cause_and_never_the_key() {
    for (status, cause) in [(500, "500 Internal"), (401, "BT_AGENT_API_KEY"), (200, "no chat completion")] {
        let error = answered((status, json!({"error": KEY}))).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains(KEY), "{error}");
    }
    let url = serve(Vec::new()).0.replace("//", &format!("//me:{KEY}@"));
    let error = Endpoint::connect(&url, None, PATIENT).err().unwrap();
    assert!(error.contains("no password") && !error.contains(KEY), "{error}");
}

#[test]
fn a_silent_server_times_out() {
    let (url, _) = serve(vec![(SILENCE, Value::Null)]);
    let error = Endpoint::connect(&url, None, Duration::from_millis(200)).err().unwrap();
    assert!(error.contains("no reply within 200ms"), "{error}");
}

#[test]
fn cancel_does_not_wait_for_the_server() {
    let (mut endpoint, requests) = connected((SILENCE, Value::Null));
    let cancel = Cancel::default();
    let canceller = cancel.clone();
    std::thread::spawn(move || requests.recv().map(|_| canceller.cancel()));
    assert_eq!(ask(&mut endpoint, &cancel), Err(ModelError::Cancelled));
}
