//! What a command prints, and its exit status.

use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Done = 0,
    NotDone = 1,
    BadInput = 2,
}

pub struct Answer {
    json: Value,
    text: String,
    status: Status,
}

impl Answer {
    pub fn new(json: &impl Serialize, text: String) -> Self {
        Self { json: json!(json), text, status: Status::Done }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }
}

pub struct BadInput(String);

impl<E: Display> From<E> for BadInput {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

/// A reader that has gone, as `head` does, is no reason to panic.
pub fn print(line: impl Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
}

pub fn deliver(result: Result<Answer, BadInput>, as_json: bool) -> ExitCode {
    let answer = result.unwrap_or_else(|BadInput(cause)| {
        eprintln!("error: {cause}");
        Answer::new(&json!({"error": cause}), String::new()).with_status(Status::BadInput)
    });
    if as_json {
        print(format_args!("{:#}", answer.json));
    } else if !answer.text.is_empty() {
        print(answer.text);
    }
    ExitCode::from(answer.status as u8)
}
