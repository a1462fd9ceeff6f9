use crate::answer::{Answer, BadInput};
use clap::value_parser;
use serde_json::json;
use std::path::PathBuf;

/// Write a suite of generated sites and tasks, each checked to be solvable
#[derive(clap::Args)]
pub struct Generate {
    /// The folder to write, which must be new or empty
    folder: PathBuf,
    /// How many tasks; every ten share a site
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=20_000))]
    tasks: u32,
    /// Decides the sites and the tasks
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Generate {
    pub fn execute(self) -> Result<Answer, BadInput> {
        if self.folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(format!("{}: the folder is not empty", self.folder.display()).into());
        }
        let sites = bt_agent_episodes::write_suite(&self.folder, self.tasks as usize, self.seed)?;
        let text = format!("{} tasks on {sites} sites in {}", self.tasks, self.folder.display());
        Ok(Answer::new(&json!({"tasks": self.tasks, "sites": sites}), text))
    }
}
