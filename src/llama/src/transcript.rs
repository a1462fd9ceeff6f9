//! Conversations as training data, made by the prompt code and the tokenizer that inference uses.

use crate::adapter::Record;
use crate::catalogue::Catalogue;
use crate::inference::Weights;
use crate::prompt::{Piece, Prompt};
use crate::template::Template;
use bt_agent_model::{Conversation, Form, Request, Tool};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Span {
    pub text: String,
    pub tokens: Vec<i32>,
    /// Whether the model is to learn to write this.
    pub learn: bool,
}

pub struct Transcriber {
    weights: Weights,
    template: Template,
    tools: Vec<Tool>,
    /// Goes into the adapter that is trained on these transcripts.
    pub record: Record,
}

impl Transcriber {
    /// `base` is the catalogue's name for the model to be adapted.
    pub fn new(base: &str, tools: &[Tool]) -> Result<Self, String> {
        Catalogue::embedded().adaptable(base)?;
        let (weights, _) = crate::source::load(base, true)?;
        let record = Record::new(base, tools)?;
        Ok(Self { weights, template: Template::for_adapters()?, tools: tools.to_vec(), record })
    }

    /// Ends with the last reply. There is one span with `learn` set for each turn.
    pub fn transcribe(&self, conversation: &Conversation) -> Vec<Span> {
        let request = Request { conversation, form: Form::Call { tools: &self.tools, objects: &[] } };
        let span = |piece: &Piece| Span {
            text: piece.text().to_owned(),
            tokens: self.weights.tokenize(piece).iter().map(|token| token.0).collect(),
            learn: matches!(piece, Piece::Reply(_)),
        };
        let mut spans: Vec<Span> = Prompt::new(&request, &self.template, true).pieces().map(span).collect();
        spans.truncate(spans.iter().rposition(|span| span.learn).map_or(0, |last| last + 1));
        spans
    }
}
