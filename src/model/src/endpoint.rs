//! A model behind an OpenAI-compatible server.

use crate::{
    Cancel, Conversation, Form, Model, ModelError, Reply, Request, Response, Tool, chat, http_client,
};
use serde_json::Value;
use std::sync::mpsc;
use std::time::Duration;

pub const API_KEY_VARIABLE: &str = "BT_AGENT_API_KEY";

#[derive(Clone)]
pub struct Endpoint {
    client: ureq::Agent,
    base: String,
    model: String,
    api_key: Option<String>,
    timeout: Duration,
}

impl Endpoint {
    /// Connects to `http://host:port[/v1][#model]` and checks that its model can call a tool.
    /// Without `#model`, the server must offer exactly one.
    pub fn connect(url: &str, api_key: Option<String>, timeout: Duration) -> Result<Self, String> {
        let (address, model) = url.split_once('#').unwrap_or((url, ""));
        let api_key = api_key.map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let base = base_url(address)?;
        let mut endpoint = Self { client: http_client(), base, model: model.to_owned(), api_key, timeout };
        if model.is_empty() {
            endpoint.model = endpoint.only_model().map_err(|error| error.to_string())?;
        }
        endpoint.check_tool_calls().map_err(|error| error.to_string())?;
        Ok(endpoint)
    }

    pub fn description(&self) -> String {
        format!("{} at {}", self.model, self.base)
    }

    fn only_model(&self) -> Result<String, ModelError> {
        let list = self.exchange("models", None)?;
        let models = list["data"].as_array().into_iter().flatten();
        match models.filter_map(|model| model["id"].as_str()).collect::<Vec<_>>()[..] {
            [only] => Ok(only.to_owned()),
            ref names => Err(self.failure(&format!(
                "name the model by ending the URL with #NAME; the server offers [{}]",
                names.join(", ")
            ))),
        }
    }

    fn check_tool_calls(&mut self) -> Result<(), ModelError> {
        let description = "Says that you are ready.".to_owned();
        let tools = [Tool { name: "ready".to_owned(), description, parameters: Vec::new() }];
        let conversation = Conversation { task: "Call the tool `ready`.".to_owned(), ..Default::default() };
        let request =
            Request { conversation: &conversation, form: Form::Call { tools: &tools, objects: &[] } };
        match self.respond(&request, &Cancel::default())?.reply {
            Reply::Call(_) => Ok(()),
            Reply::Text(_) => Err(self.failure(&format!(
                "{} answered a required tool call with text; serve a model and a chat template that \
                 support tools (llama-server: --jinja)",
                self.model
            ))),
        }
    }

    fn complete(&self, body: &Value) -> Result<Response, ModelError> {
        let reply = self.exchange("chat/completions", Some(body))?;
        chat::response(&reply)
            .ok_or_else(|| self.failure(&format!("the reply is no chat completion: {reply}")))
    }

    /// POST with a body, GET without.
    fn exchange(&self, path: &str, body: Option<&Value>) -> Result<Value, ModelError> {
        let url = format!("{}/{path}", self.base);
        let sent = match body {
            Some(body) => {
                self.prepare(self.client.post(url)).content_type("application/json").send(body.to_string())
            }
            None => self.prepare(self.client.get(url)).call(),
        };
        let (status, text) = sent
            .and_then(|mut response| Ok((response.status(), response.body_mut().read_to_string()?)))
            .map_err(|error| match error {
                ureq::Error::Timeout(ureq::Timeout::Global) => {
                    self.failure(&format!("no reply within {:?}", self.timeout))
                }
                error => self.failure(&error.to_string()),
            })?;
        match status.as_u16() {
            200..300 => serde_json::from_str(&text)
                .map_err(|_| self.failure(&format!("the reply is not JSON: {text}"))),
            // Servers quote part of a wrong key, so their words are left out.
            401 | 403 => Err(self.failure(&format!("{status}; check the key in {API_KEY_VARIABLE}"))),
            _ if chat::is_context_overflow(&text) => Err(ModelError::ContextFull(self.explain(&text))),
            _ => Err(self.failure(&format!("{status}: {text}"))),
        }
    }

    fn prepare<Body>(&self, request: ureq::RequestBuilder<Body>) -> ureq::RequestBuilder<Body> {
        let request = request.config().timeout_global(Some(self.timeout)).build();
        match &self.api_key {
            Some(key) => request.header("Authorization", format!("Bearer {key}")),
            None => request,
        }
    }

    fn failure(&self, cause: &str) -> ModelError {
        ModelError::Failed(self.explain(cause))
    }

    fn explain(&self, cause: &str) -> String {
        let cause = self.api_key.as_ref().map_or(cause.to_owned(), |key| cause.replace(key, "[key]"));
        format!("{}: {}", self.base, cause.trim().chars().take(500).collect::<String>())
    }
}

/// Users paste the server's root, its API root or the full completions URL.
fn base_url(address: &str) -> Result<String, String> {
    // Checked first because the URL appears in errors and logs.
    if address.contains('?') || address.split('/').nth(2).is_some_and(|host| host.contains('@')) {
        return Err(format!("a model URL takes no password or query; put the key in {API_KEY_VARIABLE}"));
    }
    let base = address.trim_end_matches('/').trim_end_matches("/chat/completions");
    let uri: ureq::http::Uri = base.parse().map_err(|error| format!("{address}: not a URL: {error}"))?;
    Ok(if uri.path() == "/" { format!("{base}/v1") } else { base.to_owned() })
}

impl Model for Endpoint {
    fn respond(&mut self, request: &Request<'_>, cancel: &Cancel) -> Result<Response, ModelError> {
        cancel.check()?;
        let body = chat::request_body(request, &self.model);
        let (sender, result) = mpsc::channel();
        let endpoint = self.clone();
        // A blocked socket cannot be interrupted; after a cancel this thread ends by its time-out.
        std::thread::spawn(move || sender.send(endpoint.complete(&body)).is_ok());
        cancel.wait_for(&result)
    }
}
