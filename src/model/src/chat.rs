//! The JSON of the OpenAI chat completions API.

use crate::{Call, Conversation, Form, Reply, Request, Response, Tool};
use serde_json::{Value, json};

const MAX_CALL_TOKENS: usize = 1024;

pub fn request_body(request: &Request<'_>, model: &str) -> Value {
    let mut body = json!({
        "model": model,
        "messages": messages(request.conversation),
        "temperature": 0,
        "chat_template_kwargs": {"enable_thinking": false},
    });
    match request.form {
        Form::Text { max_tokens } => body["max_tokens"] = max_tokens.into(),
        // The ids stay out of the schema: they change as the robot looks around, and a change
        // in the tools would void the server's prompt cache.
        Form::Call { tools, objects: _ } => {
            body["max_tokens"] = MAX_CALL_TOKENS.into();
            body["tools"] = tools.iter().map(function).collect();
            body["tool_choice"] = "required".into();
            body["parallel_tool_calls"] = false.into();
        }
    }
    body
}

fn function(tool: &Tool) -> Value {
    json!({
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.schema()},
    })
}

fn messages(conversation: &Conversation) -> Vec<Value> {
    let message = |role: &str, content: &str| json!({"role": role, "content": content});
    let mut messages = Vec::new();
    if !conversation.system.is_empty() {
        messages.push(message("system", &conversation.system));
    }
    messages.push(message("user", &conversation.task));
    for (index, turn) in conversation.turns.iter().enumerate() {
        messages.extend(match &turn.reply {
            Reply::Text(text) => [message("assistant", text), message("user", &turn.feedback)],
            Reply::Call(call) => {
                // Mistral's templates insist on nine letters or digits.
                let id = format!("call{index:05}");
                let function = json!({"name": call.skill, "arguments": json!(call.args).to_string()});
                let calls = json!([{"id": id, "type": "function", "function": function}]);
                [
                    json!({"role": "assistant", "content": "", "tool_calls": calls}),
                    json!({"role": "tool", "tool_call_id": id, "content": turn.feedback}),
                ]
            }
        });
    }
    messages
}

/// `None` if `body` is no chat completion. Of several calls, only the first is taken.
pub fn response(body: &Value) -> Option<Response> {
    let message = &body["choices"][0]["message"];
    message.as_object()?;
    let function = &message["tool_calls"][0]["function"];
    let reply = match function["name"].as_str() {
        Some(skill) => call(skill, &function["arguments"]),
        None => Reply::Text(message["content"].as_str().unwrap_or_default().to_owned()),
    };
    let output_tokens = body["usage"]["completion_tokens"].as_u64().unwrap_or(0) as usize;
    Some(Response { reply, output_tokens })
}

/// Broken arguments are the model's mistake, which the Actor can tell it about, so they come back as text.
fn call(skill: &str, arguments: &Value) -> Reply {
    let text = match arguments {
        Value::Null => "{}".to_owned(),
        Value::String(text) if text.trim().is_empty() => "{}".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    match serde_json::from_str(&text) {
        Ok(args) => Reply::Call(Call { skill: skill.to_owned(), args }),
        Err(_) => Reply::Text(format!("{skill}({text})")),
    }
}

/// Servers agree on no code for this, so these are the phrases of llama-server, OpenAI and vLLM.
pub fn is_context_overflow(error_body: &str) -> bool {
    ["exceed_context_size", "context_length_exceeded", "maximum context length"]
        .iter()
        .any(|phrase| error_body.contains(phrase))
}
