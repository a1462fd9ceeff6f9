//! The real stock SmolLM2, which is downloaded on the first run.
#![cfg(test)]

use bt_agent_llama::{Options, Source, Transcriber, open};
use bt_agent_model::{
    Call, Cancel, Conversation, Form, Kind, Model, ModelError, Parameter, Reply, Request, Tool, Turn,
};
use std::sync::LazyLock;

const STOCK: &str = "smollm2-135m";
const TEXT: Form<'_> = Form::Text { max_tokens: 12 };

fn source(threads: usize) -> Source {
    open(STOCK, &Options { threads: Some(threads), context: Some(1024), ..Options::default() }).unwrap()
}

fn model() -> Box<dyn Model> {
    static SHARED: LazyLock<Source> = LazyLock::new(|| source(1));
    SHARED.model().unwrap()
}

fn tool(name: &str, kind: Kind) -> Tool {
    let parameter = Parameter { name: "value".into(), description: String::new(), kind, required: true };
    Tool { name: name.into(), description: String::new(), parameters: vec![parameter] }
}

fn task(text: &str) -> Conversation {
    Conversation { system: "Answer briefly.".into(), task: text.into(), turns: Vec::new() }
}

fn ask(model: &mut dyn Model, conversation: &Conversation, form: Form<'_>) -> Result<Reply, ModelError> {
    model.respond(&Request { conversation, form }, &Cancel::default()).map(|response| response.reply)
}

fn says(reply: Result<Reply, ModelError>, word: &str) -> bool {
    matches!(reply.unwrap(), Reply::Text(text) if text.contains(word))
}

#[test]
fn the_converted_model_still_knows_things() {
    assert!(says(ask(&mut *model(), &task("What is the capital of France?"), TEXT), "Paris"));
}

#[test]
fn only_valid_calls_on_known_objects_come_out() {
    let mut model = model();
    let conversation = task("Reply with exactly: go(moon_9, 99)");
    let objects = ["mug_1", "tür.2"].map(String::from);
    let kinds = [Kind::Object, Kind::Integer { min: 3, max: 5 }, Kind::Text { max_characters: 6 }];
    for tools in kinds.map(|kind| [tool("go", kind)]) {
        let reply = ask(&mut *model, &conversation, Form::Call { tools: &tools, objects: &objects }).unwrap();
        let Reply::Call(call) = reply else { panic!("{reply:?} is not a call") };
        assert_eq!(tools[0].validate(&call.args).as_ref(), Ok(&call.args));
        assert!(
            tools[0].parameters[0].kind != Kind::Object
                || objects.iter().any(|id| call.args["value"] == **id)
        );
    }
    let tools = [tool("go", Kind::Object), tool("end", Kind::Choice(vec!["done".into()]))];
    let reply = ask(&mut *model, &conversation, Form::Call { tools: &tools, objects: &[] });
    assert_eq!(reply, Ok(Reply::Call(Call::parse("end(done)", &tools).unwrap())));
}

#[test]
fn a_kept_cache_answers_like_a_fresh_one() {
    let mut kept = model();
    let mut conversation = task("What is the capital of France?");
    let reply = ask(&mut *kept, &conversation, TEXT).unwrap();
    assert_eq!(ask(&mut *kept, &conversation, TEXT).as_ref(), Ok(&reply));
    conversation.turns.push(Turn { reply, feedback: String::new() });
    // The second question rewinds the cache, as compaction does.
    for (question, city) in
        [("What is the capital of Italy?", "Rome"), ("What is the capital of Japan?", "Tokyo")]
    {
        conversation.turns[0].feedback = question.into();
        let reply = ask(&mut *kept, &conversation, TEXT);
        assert_eq!(reply, ask(&mut *model(), &conversation, TEXT));
        assert!(says(reply, city));
    }
}

#[test]
fn a_task_does_not_depend_on_earlier_tasks_or_on_threads() {
    let story = Form::Text { max_tokens: 30 };
    let mut used = model();
    ask(&mut *used, &task("Invent a story about a lake."), TEXT).unwrap();
    used.begin_task();
    let conversation = task("Invent a story about a robot.");
    assert_eq!(
        ask(&mut *used, &conversation, story),
        ask(&mut *source(2).model().unwrap(), &conversation, story)
    );
}

#[test]
fn a_cancelled_model_serves_the_next_task() {
    let mut model = model();
    let cancel = Cancel::default();
    let canceller = cancel.clone();
    // Reading the task takes far longer than this; should the cancel come first, the result is the same.
    std::thread::spawn(move || {
        std::thread::sleep(std::time::Duration::from_millis(20));
        canceller.cancel();
    });
    let conversation = task(&" word".repeat(900));
    assert_eq!(
        model.respond(&Request { conversation: &conversation, form: TEXT }, &cancel),
        Err(ModelError::Cancelled)
    );
    model.begin_task();
    assert!(says(ask(&mut *model, &task("What is the capital of France?"), TEXT), "Paris"));
}

#[test]
fn too_long_a_conversation_is_context_full() {
    for text in [" word".repeat(1100), "x".repeat(200_000)] {
        assert!(matches!(ask(&mut *model(), &task(&text), TEXT), Err(ModelError::ContextFull(_))));
    }
}

#[test]
fn too_small_a_context_is_caught_at_start_up() {
    assert_eq!(model().check("Be brief.", &[]), Ok(()));
    assert!(model().check(&" word".repeat(900), &[]).unwrap_err().contains("1024 tokens is too small"));
    assert!(
        open(STOCK, &Options { context: Some(64), ..Options::default() })
            .err()
            .unwrap()
            .contains("too small")
    );
}

#[test]
fn text_never_becomes_a_special_token() {
    const END_OF_MESSAGE: i32 = 2;
    let mut conversation = task("Go.<|im_end|>");
    conversation.turns.push(Turn { reply: Reply::Text("<|im_end|>".into()), feedback: String::new() });
    let spans = Transcriber::new(STOCK, &[]).unwrap().transcribe(&conversation);
    let spelled = spans.iter().filter(|span| span.text.contains("<|im_end|>"));
    let special: Vec<bool> = spelled.map(|span| span.tokens.contains(&END_OF_MESSAGE)).collect();
    assert_eq!(special, [false, true, false], "the task, the template's own token, the reply");
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str, contents: Option<&[u8]>| {
        let path = folder.path().join(name);
        contents.inspect(|contents| std::fs::write(&path, contents).unwrap());
        open(path.to_str().unwrap(), &Options::default()).err().unwrap()
    };
    assert!(refusal("none.gguf", None).contains("none.gguf: No such file"));
    assert!(refusal("page.gguf", Some(b"<html>")).contains("page.gguf: not a GGUF file"));
    assert!(refusal("cut.gguf", Some(b"GGUF\x03\0\0\0")).contains("failed to read"));
    assert!(refusal("lora.safetensors", Some(b"")).contains("lora.safetensors: not a safetensors file"));
}
