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
    /// One conversation leaves a core free, since threads that wait for each other crawl on a busy machine.
    /// Several share out all the cores.
    pub fn open(&self, workers: usize) -> Result<Source, String> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let share = (workers > 1).then(|| (cores / workers).clamp(1, 8));
        open(
            &self.model,
            &Options { threads: self.threads.map(NonZeroUsize::get).or(share), ..Options::default() },
        )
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
