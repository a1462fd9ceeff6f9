use crate::{Call, Cancel, Form, Model, ModelError, Reply, Request, Response};
use std::path::Path;

/// Makes a fixed list of calls, starting again with each task.
#[derive(Clone, Debug)]
pub struct Script {
    calls: Vec<Call>,
    next: usize,
}

impl Script {
    pub fn new(calls: Vec<Call>) -> Self {
        Self { calls, next: 0 }
    }

    /// Reads one `{"skill": …, "args": {…}}` a line.
    pub fn load(path: &Path) -> Result<Self, String> {
        let file = path.display();
        let text = std::fs::read_to_string(path).map_err(|error| format!("{file}: {error}"))?;
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let calls = lines.filter(|(_, line)| !line.trim().is_empty()).map(|(number, line)| {
            serde_json::from_str(line).map_err(|error| {
                // serde_json sees one line at a time, so its own position would mislead.
                let cause = error.to_string().replace(&format!(" at line 1 column {}", error.column()), "");
                format!(r#"{file}: line {number}: {cause}; a line is {{"skill": "…", "args": {{…}}}}"#)
            })
        });
        calls.collect::<Result<_, _>>().map(Self::new)
    }
}

impl Model for Script {
    fn begin_task(&mut self) {
        self.next = 0;
    }

    fn respond(&mut self, request: &Request<'_>, cancel: &Cancel) -> Result<Response, ModelError> {
        cancel.check()?;
        let call = self.calls.get(self.next).ok_or_else(|| {
            ModelError::Failed(format!("the script ran out of lines after {} calls", self.calls.len()))
        })?;
        self.next += 1;
        let reply = match request.form {
            Form::Call { .. } => Reply::Call(call.clone()),
            Form::Text { .. } => Reply::Text(call.render(&[])),
        };
        Ok(Response { reply, output_tokens: 0 })
    }
}
