use crate::episode::Episode;
use bt_agent_actor::Supervisor;
use bt_agent_llama::Transcriber;
use bt_agent_runtime::Library;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;
use serde_json::json;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

/// Write oracle episodes from the text world, for training an adapter
#[derive(Clone, Debug, clap::Args)]
pub struct Export {
    /// The JSON Lines file to write
    pub file: PathBuf,
    /// How many episodes
    #[arg(long, default_value_t = 1000)]
    pub count: usize,
    /// Decides the sites, tasks and faults
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The named model that is to be adapted
    #[arg(long, default_value = "smollm2-135m")]
    pub base: String,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Exported {
    pub episodes: usize,
    pub tokens: usize,
}

impl Export {
    pub fn run(&self) -> Result<Exported, String> {
        let failed = |error: std::io::Error| format!("{}: {error}", self.file.display());
        let transcriber = Transcriber::new(&self.base, &Supervisor::tools_of(&Library::inspection()))?;
        let mut output = BufWriter::new(File::create(&self.file).map_err(failed)?);
        writeln!(output, "{}", json!(transcriber.record)).map_err(failed)?;
        let mut random = StdRng::seed_from_u64(self.seed);
        let mut exported = Exported::default();
        let progress = indicatif::ProgressBar::new(self.count as u64);
        while exported.episodes < self.count {
            let Some(episode) = Episode::draw(&mut random)? else { continue };
            let mut spans = transcriber.transcribe(&episode.conversation);
            for (turn, reply) in spans.iter_mut().filter(|span| span.learn).enumerate() {
                reply.learn = !episode.slips.contains(&turn);
            }
            exported.episodes += 1;
            exported.tokens += spans.iter().map(|span| span.tokens.len()).sum::<usize>();
            writeln!(output, "{}", json!({"spans": spans})).map_err(failed)?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        output.flush().map_err(failed)?;
        Ok(exported)
    }
}
