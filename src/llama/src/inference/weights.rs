use super::backend;
use super::tokenizer::{self, GrammarTokenizer};
use crate::adapter::{RECORD_KEY, Record};
use crate::prompt::{Piece, Prompt};
use crate::template::Template;
use bt_agent_model::{Form, Request};
use llama_cpp_2::model::LlamaModel;
use llama_cpp_2::model::params::LlamaModelParams;
use llama_cpp_2::token::LlamaToken;
use llguidance::ParserFactory;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// What all conversations with one model share. None of it changes after loading.
pub struct Weights {
    pub(super) model: Arc<LlamaModel>,
    template: Template,
    pub(super) parsers: ParserFactory,
    /// Present if an adapter was merged into the model.
    record: Option<Record>,
}

impl Weights {
    pub fn load(path: &Path) -> Result<Self, String> {
        Self::read(path).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    fn read(path: &Path) -> Result<Self, String> {
        let mut magic = Vec::new();
        File::open(path)
            .and_then(|file| file.take(4).read_to_end(&mut magic))
            .map_err(|error| error.to_string())?;
        if magic != b"GGUF" {
            return Err("not a GGUF file".to_owned());
        }
        let model = backend::create(|backend| {
            LlamaModel::load_from_file(backend, path, &LlamaModelParams::default())
        })?;
        let model = Arc::new(model);
        let record = model.meta_val_str(RECORD_KEY).ok().map(|json| Record::parse(&json)).transpose()?;
        let template = template(&model)?;
        let tokenizer = Arc::new(GrammarTokenizer::new(Arc::clone(&model)));
        let mut parsers = ParserFactory::new_simple(&(tokenizer as _)).map_err(|error| error.to_string())?;
        parsers.quiet();
        Ok(Self { model, template, parsers, record })
    }

    pub fn trained_context(&self) -> usize {
        self.model.n_ctx_train() as usize
    }

    pub(super) fn is_adapted(&self) -> bool {
        self.record.is_some()
    }

    pub(super) fn prompt(&self, request: &Request<'_>) -> Result<Prompt, String> {
        if let (Some(record), Form::Call { tools, .. }) = (&self.record, request.form) {
            record.check(tools)?;
        }
        Ok(Prompt::new(request, &self.template, self.is_adapted()))
    }

    pub fn tokenize(&self, piece: &Piece) -> Vec<LlamaToken> {
        match piece {
            Piece::Markup(markup) => self.model.vocab().tokenize(markup.as_bytes(), false, true),
            Piece::Text(text) | Piece::Reply(text) => tokenizer::plain(&self.model, text),
        }
    }
}

fn template(model: &LlamaModel) -> Result<Template, String> {
    let source =
        model.chat_template(None).map_err(|_| "it has no chat template; use an instruction-tuned model")?;
    let vocabulary = model.vocab();
    let text = |token: LlamaToken| match token.0 {
        ..0 => String::new(),
        _ => String::from_utf8_lossy(&vocabulary.token_to_piece(token, true, None)).into_owned(),
    };
    let start = text(vocabulary.bos());
    let mut template = Template::new(&source.as_c_str().to_string_lossy(), &start, &text(vocabulary.eos()))
        .map_err(|cause| format!("its chat template cannot be used: {cause}"))?;
    // Some templates write the start token, and some leave it to the tokenizer.
    if vocabulary.should_add_bos() && !template.before_system.starts_with(&start) {
        template.before_system.insert_str(0, &start);
    }
    Ok(template)
}
