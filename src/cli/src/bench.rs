use crate::answer::{Answer, BadInput, warn};
use crate::models::ModelChoice;
use bt_agent_bench::{Ablation, AgentKind, Arm, Faults, Folder, ModelFactory, Results, Run, Shard, Suite};
use bt_agent_runtime::{Library, check_model};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::time::Instant;

/// Run a suite of tasks and grade them. Give several agents, faults or ablations, with commas, to compare them
#[derive(clap::Args)]
pub struct Bench {
    /// A folder with tasks.yaml
    #[arg(long, value_name = "DIR")]
    suite: PathBuf,
    /// bt, act, react or code; or with no model oracle, idle or keyword
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "bt")]
    agent: Vec<AgentKind>,
    #[command(flatten)]
    model: ModelChoice,
    /// none, all, blocked_route, short_arrival, missed_detection, mislabelled_detection, spoiled_capture,
    /// no_effect, timeout or false_success
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "none")]
    faults: Vec<Faults>,
    /// none, no_structured_calls, status_only, no_capture_guidance or no_watchdog
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "none")]
    ablate: Vec<Ablation>,
    /// Episodes for each task; the seed decides the faults
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=10_000))]
    seeds: u64,
    /// Episodes run at once, on one loaded model
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    workers: u16,
    /// Run only this part of the tasks, for `merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// The most tokens in one reply of act, react or code
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = value_parser!(u16).range(1..))]
    max_tokens: u16,
    /// Keep each episode here, with results.json and report.html; the same command then resumes
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Bench {
    fn arms(&self) -> Result<Vec<Arm>, BadInput> {
        let mut arms = Vec::new();
        for (&agent, &faults) in
            self.agent.iter().flat_map(|agent| self.faults.iter().map(move |faults| (agent, faults)))
        {
            for &ablation in self
                .ablate
                .iter()
                .filter(|&&ablation| ablation != Ablation::NoStructuredCalls || agent == AgentKind::Bt)
            {
                let arm = Arm {
                    agent,
                    model: agent.uses_model().then(|| self.model.model.clone()),
                    faults,
                    ablation,
                };
                arms.extend((!arms.contains(&arm)).then_some(arm));
            }
        }
        if arms.is_empty() {
            Err("no_structured_calls applies only to the bt agent".into())
        } else {
            Ok(arms)
        }
    }

    pub fn execute(self) -> Result<Answer, BadInput> {
        let started = Instant::now();
        let suite = Suite::load(&self.suite)
            .map_err(|errors| errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))?;
        warn(&suite.warnings);
        let (arms, workers) = (self.arms()?, usize::from(self.workers));
        let source = self
            .agent
            .iter()
            .any(|agent| agent.uses_model())
            .then(|| self.model.open(workers))
            .transpose()?;
        if let Some(source) = source.as_ref().filter(|_| self.agent.contains(&AgentKind::Bt)) {
            check_model(source.model()?.as_mut(), &Library::inspection())?;
        }
        let models = source.as_ref().map(|source| move || source.model());
        let mut folder = self.out.as_deref().map(Folder::open).transpose()?;

        let (models, shard) =
            (models.as_ref().map(|models| models as &ModelFactory), self.shard.unwrap_or(Shard::WHOLE));
        let run = Run {
            suite: &suite,
            arms: &arms,
            models,
            seeds: self.seeds,
            workers,
            shard,
            max_tokens: self.max_tokens.into(),
        };
        let progress = ProgressBar::new(run.episodes() as u64)
            .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} episodes, {eta} left")?);
        let tally = run.run(folder.as_mut(), &mut || progress.inc(1))?;
        progress.finish_and_clear();
        let results = Results::of(&tally, Some(started.elapsed().as_secs_f64()));
        folder.map(|mut folder| folder.merge(&[])).transpose()?;
        Ok(Answer::new(&results, results.to_string()))
    }
}

/// Join the results of shards, or of different runs to compare them
#[derive(clap::Args)]
pub struct Merge {
    /// Where the joined episodes, results.json and report.html go
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Folders that `bench --out` wrote
    #[arg(required = true)]
    folders: Vec<PathBuf>,
}

impl Merge {
    pub fn execute(self) -> Result<Answer, BadInput> {
        let results = Folder::open(&self.out)?.merge(&self.folders)?;
        Ok(Answer::new(&results, results.to_string()))
    }
}
