//! A request as the model reads it, in inference and in training alike.

use crate::template::Template;
use bt_agent_model::{Call, Form, Reply, Request, Tool, describe_tools};
use std::fmt;

/// Each piece is tokenized alone, so appending one never changes the tokens before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// From the chat template: the only kind that may hold special tokens.
    Markup(String),
    Text(String),
    Reply(String),
}

impl Piece {
    pub fn text(&self) -> &str {
        let (Piece::Markup(text) | Piece::Text(text) | Piece::Reply(text)) = self;
        text
    }
}

pub struct Prompt {
    /// What every task starts with.
    pub prefix: Vec<Piece>,
    pub task: Vec<Piece>,
}

impl Prompt {
    /// An `adapted` model has learned the system prompt and the tools, and is shown neither.
    pub fn new(request: &Request<'_>, template: &Template, adapted: bool) -> Self {
        let conversation = request.conversation;
        let (system, tools) = match request.form {
            Form::Call { tools, .. } if adapted => (String::new(), tools),
            Form::Call { tools, .. } => {
                (format!("{}\n\n{}", conversation.system, describe_tools(tools)), tools)
            }
            Form::Text { .. } => (conversation.system.clone(), &[][..]),
        };
        let markup = |text: &str| Piece::Markup(text.to_owned());
        let system = Piece::Text(system.trim().to_owned());
        let prefix = vec![markup(&template.before_system), system, markup(&template.after_system)];
        let mut task = vec![Piece::Text(conversation.task.clone()), markup(&template.before_reply)];
        for turn in &conversation.turns {
            task.extend([
                Piece::Reply(match &turn.reply {
                    Reply::Call(call) => render_call(call, tools, adapted),
                    Reply::Text(text) => text.clone(),
                }),
                markup(&template.after_reply),
                Piece::Text(turn.feedback.clone()),
                markup(&template.before_reply),
            ]);
        }
        Self { prefix, task }
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.prefix.iter().chain(&self.task)
    }
}

/// What follows a skill's name. A word's token includes the space before it, so with a space here an
/// adapted model writes an id in the very tokens it read, which a small model finds far easier.
pub fn opening(adapted: bool) -> &'static str {
    if adapted { "( " } else { "(" }
}

pub fn render_call(call: &Call, tools: &[Tool], adapted: bool) -> String {
    call.render(tools).replacen('(', opening(adapted), 1)
}

impl fmt::Display for Prompt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|piece| formatter.write_str(piece.text()))
    }
}
