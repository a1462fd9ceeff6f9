//! A task's conversation with a model. It only grows, until the model's context is full; then its older
//! half gives way to a summary.

use crate::{Ending, Outcome, Task};
use bt_agent_model::{Conversation, Form, Model, ModelError, Reply, Request, Turn};
use std::collections::VecDeque;

const SUMMARY_CHARACTERS: usize = 1200;
const NOTE_CHARACTERS: usize = 160;

pub struct History {
    conversation: Conversation,
    briefing: String,
    /// One line for each turn that was dropped, the latest last.
    notes: VecDeque<String>,
    forgotten: usize,
}

impl History {
    pub fn begin(model: &mut (impl Model + ?Sized), task: &mut Task<'_>, system: String) -> Self {
        model.begin_task();
        let briefing = task.briefing();
        Self {
            conversation: Conversation { system, task: briefing.clone(), turns: Vec::new() },
            briefing,
            notes: VecDeque::new(),
            forgotten: 0,
        }
    }

    /// Asks for a call, or with `text_tokens` for free text of at most that length.
    pub fn ask(
        &mut self,
        model: &mut (impl Model + ?Sized),
        task: &mut Task<'_>,
        text_tokens: Option<usize>,
    ) -> Result<Reply, Ending> {
        loop {
            let form = text_tokens
                .map_or(Form::Call { tools: task.tools(), objects: task.nameable() }, |max_tokens| {
                    Form::Text { max_tokens }
                });
            match model.respond(&Request { conversation: &self.conversation, form }, task.cancel()) {
                Ok(response) => return task.count_tokens(response.output_tokens).map(|()| response.reply),
                Err(ModelError::Cancelled) => return Err(Outcome::Cancelled.into()),
                Err(ModelError::ContextFull(_)) if self.compact(task) => {}
                Err(error) => return Err(Ending::failed(format!("model: {error}"))),
            }
        }
    }

    pub fn push(&mut self, reply: Reply, feedback: String) {
        self.conversation.turns.push(Turn { reply, feedback });
    }

    /// Whether there was anything left to give up.
    fn compact(&mut self, task: &Task<'_>) -> bool {
        let size = |notes: &VecDeque<String>| notes.iter().map(String::len).sum::<usize>();
        let turns = &mut self.conversation.turns;
        let room = match (turns.is_empty(), self.notes.is_empty()) {
            (true, true) => return false,
            (true, false) => size(&self.notes) / 2,
            (false, _) => SUMMARY_CHARACTERS,
        };
        for Turn { reply, feedback } in turns.drain(..turns.len().div_ceil(2)) {
            let said = match reply {
                Reply::Call(call) => call.render(task.tools()),
                Reply::Text(text) => text,
            };
            let cut =
                |text: &str| text.replace('\n', " ").chars().take(NOTE_CHARACTERS / 2).collect::<String>();
            self.notes.push_back(format!("\n{}: {}", cut(&said), cut(&feedback)));
        }
        while size(&self.notes) > room {
            self.notes.pop_front();
            self.forgotten += 1;
        }
        let notes: String = self.notes.iter().map(String::as_str).collect();
        self.conversation.task =
            format!("{}\nSo far, after {} earlier steps:{notes}", self.briefing, self.forgotten);
        true
    }
}
