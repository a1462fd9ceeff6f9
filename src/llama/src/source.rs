//! From a model SPEC to models.

use crate::adapter::Adapter;
use crate::catalogue::Catalogue;
use crate::inference::{Local, Weights};
use crate::store::Store;
use bt_agent_model::{API_KEY_VARIABLE, Endpoint, Model, Script};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Options {
    /// Inference threads for each model. By default one core is left to the robot.
    pub threads: Option<usize>,
    /// Whether a named model that is not in the cache may be downloaded.
    pub download: bool,
    /// Context size in tokens, in place of the model's own.
    pub context: Option<usize>,
    /// How long an endpoint may take over one reply.
    pub timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { threads: None, download: true, context: None, timeout: Duration::from_secs(120) }
    }
}

/// An opened model, from which any number of independent conversations can be started.
pub struct Source {
    description: String,
    back_end: BackEnd,
}

enum BackEnd {
    Script(Script),
    Endpoint(Endpoint),
    Local { weights: Arc<Weights>, threads: usize, context: usize },
}

impl Source {
    /// A new conversation. Those of an in-process model share its weights, and each has its own context.
    pub fn model(&self) -> Result<Box<dyn Model>, String> {
        Ok(match &self.back_end {
            BackEnd::Script(script) => Box::new(script.clone()),
            BackEnd::Endpoint(endpoint) => Box::new(endpoint.clone()),
            BackEnd::Local { weights, threads, context } => {
                Box::new(Local::start(Arc::clone(weights), *threads, *context)?)
            }
        })
    }

    pub fn description(&self) -> String {
        self.description.clone()
    }
}

const DEFAULT_CONTEXT: usize = 8192;
/// Room for the skills' descriptions and a few turns.
const SMALLEST_CONTEXT: usize = 1024;

/// `spec` is a name from the catalogue, a GGUF file, an adapter file, an `http(s)://` URL or `script:FILE`.
pub fn open(spec: &str, options: &Options) -> Result<Source, String> {
    if let Some(path) = spec.strip_prefix("script:") {
        let script = Script::load(Path::new(path))?;
        return Ok(Source { description: spec.to_owned(), back_end: BackEnd::Script(script) });
    }
    if spec.starts_with("http://") || spec.starts_with("https://") {
        let endpoint = Endpoint::connect(spec, std::env::var(API_KEY_VARIABLE).ok(), options.timeout)?;
        return Ok(Source { description: endpoint.description(), back_end: BackEnd::Endpoint(endpoint) });
    }
    let threads = match options.threads {
        None => std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 8)),
        Some(threads @ 1..=512) => threads,
        Some(threads) => return Err(format!("a model runs on 1 to 512 threads, not {threads}")),
    };
    let (weights, context) = load(spec, options.download)?;
    let context = options.context.unwrap_or(context).min(weights.trained_context());
    if context < SMALLEST_CONTEXT {
        return Err(format!(
            "{spec}: a context of {context} tokens is too small; {SMALLEST_CONTEXT} is the least"
        ));
    }
    Ok(Source {
        description: format!("{spec} (llama.cpp, CPU threads: {threads}, context: {context} tokens)"),
        back_end: BackEnd::Local { weights: Arc::new(weights), threads, context },
    })
}

/// The weights that a name or a path stands for, and their default context size.
pub fn load(spec: &str, download: bool) -> Result<(Weights, usize), String> {
    let catalogue = Catalogue::embedded();
    let path = Path::new(spec);
    let (recipe, context) = match catalogue.find(spec) {
        Ok(named) => (catalogue.recipe(named)?, named.context),
        Err(_) if spec.ends_with(".safetensors") => {
            (catalogue.adapted(Adapter::load(path)?)?, DEFAULT_CONTEXT)
        }
        Err(_) if spec.ends_with(".gguf") || spec.contains('/') || path.is_file() => {
            return Ok((Weights::load(path)?, DEFAULT_CONTEXT));
        }
        Err(unknown_name) => return Err(unknown_name),
    };
    let path =
        Store::of_user(download)?.prepare(&recipe).map_err(|cause| format!("model {spec}: {cause}"))?;
    let weights =
        Weights::load(&path).map_err(|cause| format!("{cause}; delete it to have it prepared again"))?;
    Ok((weights, context))
}
