use crate::answer::{Answer, BadInput};
use bt_agent_llama::{Options, Source, catalogue, open};
use serde_json::json;
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub struct ModelChoice {
    /// A name from `bt-agent models`, a GGUF file, an http(s) endpoint, or script:FILE
    #[arg(long, value_name = "SPEC", default_value = "tiny")]
    pub model: String,
    /// Inference threads for each worker
    #[arg(long)]
    pub threads: Option<NonZeroUsize>,
}

impl ModelChoice {
    pub fn open(&self) -> Result<Source, String> {
        self.open_for(1)
    }

    /// No robot needs a core here, so by default the workers share out all of them.
    pub fn open_for(&self, workers: usize) -> Result<Source, String> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or((cores / workers).clamp(1, 8), NonZeroUsize::get);
        open(&self.model, &Options { threads: Some(threads), ..Options::default() })
    }
}

/// List the named models, or fetch one ahead of its first use
#[derive(clap::Args)]
pub struct Models {
    /// Download and convert this model if the cache lacks it
    #[arg(long, value_name = "NAME")]
    prepare: Option<String>,
}

impl Models {
    pub fn execute(self) -> Result<Answer, BadInput> {
        if let Some(name) = &self.prepare {
            open(name, &Options::default())?;
        }
        let models: Vec<_> = catalogue()
            .into_iter()
            .filter(|entry| self.prepare.as_ref().is_none_or(|name| *name == entry.name))
            .collect();
        let lines = models.iter().map(|entry| {
            format!(
                "{:<14}{:<13}{}",
                entry.name,
                if entry.ready { "ready" } else { "not fetched" },
                entry.description
            )
        });
        Ok(Answer::new(&json!({"models": models}), lines.collect::<Vec<_>>().join("\n")))
    }
}
