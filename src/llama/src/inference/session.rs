//! One conversation: reads a prompt and generates the reply, greedily.

use super::context::Context;
use super::{Weights, grammar};
use crate::prompt::{Piece, Prompt, opening, render_call};
use bt_agent_model::{Call, Cancel, Form, ModelError, Reply, Request, Response, Tool};
use llama_cpp_2::token::LlamaToken;
use llguidance::Matcher;
use llguidance::api::TopLevelGrammar;
use serde_json::Value;
use std::collections::HashMap;
use std::fmt::Display;

pub struct Session<'a> {
    weights: &'a Weights,
    context: Context<'a>,
    /// The tokens in which the model wrote each reply of this task. Tokenizing the reply afresh
    /// could give others, and then the cache would have to rewind.
    written: HashMap<String, Vec<LlamaToken>>,
}

impl<'a> Session<'a> {
    pub fn new(weights: &'a Weights, threads: usize, size: usize) -> Result<Self, String> {
        Ok(Self { weights, context: Context::new(&weights.model, threads, size)?, written: HashMap::new() })
    }

    pub fn begin_task(&mut self) {
        self.context.forget_task();
        self.written.clear();
    }

    pub fn respond(&mut self, request: &Request<'_>, cancel: &Cancel) -> Result<Response, ModelError> {
        let prompt = self.weights.prompt(request).map_err(ModelError::Failed)?;
        let Prompt { prefix, task } = &prompt;
        self.context.read(&self.tokenize(prefix), &self.tokenize(task), cancel)?;
        let (reply, shown_as, tokens) = match request.form {
            Form::Call { tools, objects } => {
                let tokens = self.generate_call(tools, objects, cancel)?;
                let call = trimmed(Call::parse(&self.text(&tokens), tools).map_err(failed)?);
                let shown_as = render_call(&call, tools, self.weights.is_adapted());
                (Reply::Call(call), shown_as, tokens)
            }
            Form::Text { max_tokens } => {
                let tokens = self.generate_text(max_tokens, cancel)?;
                let text = self.text(&tokens);
                (Reply::Text(text.clone()), text, tokens)
            }
        };
        let output_tokens = tokens.len();
        self.written.entry(shown_as).or_insert(tokens);
        Ok(Response { reply, output_tokens })
    }

    fn generate_call(
        &mut self,
        tools: &[Tool],
        objects: &[String],
        cancel: &Cancel,
    ) -> Result<Vec<LlamaToken>, ModelError> {
        let grammar = grammar::lark(tools, objects, opening(self.weights.is_adapted()))
            .ok_or_else(|| failed("no skill can be called"))?;
        let parser =
            self.weights.parsers.create_parser(TopLevelGrammar::from_lark(grammar)).map_err(failed)?;
        let mut matcher = Matcher::new(Ok(parser));
        let mut tokens = Vec::new();
        let mut read = 0;
        loop {
            tokens.extend(matcher.consume_ff_tokens().iter().map(|token| LlamaToken(token.cast_signed())));
            // The call's last tokens are left for the next request to read along with the feedback.
            if matcher.is_accepting().map_err(failed)? {
                return Ok(tokens);
            }
            self.context.append(&tokens[read..], cancel)?;
            read = tokens.len();
            let mask = matcher.compute_mask().map_err(failed)?;
            let token = self.best(|token| mask.is_allowed(token))?;
            matcher.consume_token(token.0.cast_unsigned()).map_err(failed)?;
            tokens.push(token);
        }
    }

    fn generate_text(&mut self, max_tokens: usize, cancel: &Cancel) -> Result<Vec<LlamaToken>, ModelError> {
        let mut tokens = Vec::new();
        while tokens.len() < max_tokens {
            self.context.append(tokens.last_chunk::<1>().map_or(&[], |last| last), cancel)?;
            let token = self.best(|_| true)?;
            if self.weights.model.vocab().is_eog(token) {
                break;
            }
            tokens.push(token);
        }
        Ok(tokens)
    }

    fn best(&self, allowed: impl Fn(u32) -> bool) -> Result<LlamaToken, ModelError> {
        let candidates =
            (0..).zip(self.context.logits()).filter(|(token, logit)| allowed(*token) && logit.is_finite());
        let (token, _) = candidates
            .max_by(|a, b| a.1.total_cmp(b.1))
            .ok_or_else(|| failed("the model gave no usable score; its file may be damaged"))?;
        Ok(LlamaToken(token.cast_signed()))
    }

    fn tokenize(&self, pieces: &[Piece]) -> Vec<LlamaToken> {
        let tokenize = |piece: &Piece| match (piece, self.written.get(piece.text())) {
            (Piece::Reply(_), Some(tokens)) => tokens.clone(),
            _ => self.weights.tokenize(piece),
        };
        pieces.iter().flat_map(tokenize).collect()
    }

    fn text(&self, tokens: &[LlamaToken]) -> String {
        let vocabulary = self.weights.model.vocab();
        let bytes: Vec<u8> =
            tokens.iter().flat_map(|token| vocabulary.token_to_piece(*token, false, None)).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// A word's token includes the space before it, so text that is copied from the task starts with one.
fn trimmed(mut call: Call) -> Call {
    for value in call.args.values_mut() {
        if let Value::String(text) = value {
            *text = text.trim().to_owned();
        }
    }
    call
}

fn failed(cause: impl Display) -> ModelError {
    ModelError::Failed(cause.to_string())
}
