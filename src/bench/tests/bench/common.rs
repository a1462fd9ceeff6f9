use bt_agent_bench::*;
use bt_agent_model::{Cancel, Model, ModelError, Reply, Request, Response};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

pub fn shipped(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../sim").join(path)
}

/// A suite in the workshop scene; `tasks` are the insides of flow mappings.
pub fn suite_of(tasks: &[&str]) -> (TempDir, Result<Suite, String>) {
    let (folder, scene) = (tempfile::tempdir().unwrap(), shipped("scenes/workshop.yaml"));
    let lines = tasks
        .iter()
        .enumerate()
        .map(|(index, task)| format!("  - {{id: t{index}, scene: {scene:?}, {task}}}\n"));
    std::fs::write(
        folder.path().join("tasks.yaml"),
        format!("format: 1\ntasks:\n{}", lines.collect::<String>()),
    )
    .unwrap();
    let suite = Suite::load(folder.path()).map_err(|errors| errors.iter().map(ToString::to_string).collect());
    (folder, suite)
}

pub fn arm(agent: &str, faults: &str, ablation: &str) -> Arm {
    Arm {
        agent: agent.parse().unwrap(),
        model: None,
        faults: faults.parse().unwrap(),
        ablation: ablation.parse().unwrap(),
    }
}

pub fn plain<'a>(suite: &'a Suite, arms: &'a [Arm]) -> Run<'a> {
    Run { suite, arms, models: None, seeds: 1, workers: 1, shard: Shard::WHOLE, max_tokens: 100 }
}

pub fn results(run: &Run<'_>, folder: Option<&mut Folder>) -> Results {
    Results::of(&run.run(folder, &mut || {}).unwrap(), None)
}

/// Gives these texts in turn, and notes the feedback to each.
struct Writer(Vec<String>, Arc<Mutex<Vec<String>>>);

impl Model for Writer {
    fn respond(&mut self, request: &Request<'_>, _: &Cancel) -> Result<Response, ModelError> {
        let turns = &request.conversation.turns;
        *self.1.lock().unwrap() = turns.iter().map(|turn| turn.feedback.clone()).collect();
        let text = self.0.get(turns.len()).ok_or(ModelError::Failed("no more replies".into()))?;
        Ok(Response { reply: Reply::Text(text.clone()), output_tokens: 7 })
    }
}

/// Whether one task passes with a model that writes `replies`, and what that model was told.
pub fn play(task: &str, arm: Arm, replies: &[&str]) -> (bool, Vec<String>) {
    let (heard, (_folder, suite)) = (Arc::default(), suite_of(&[task]));
    let models = || {
        Ok(Box::new(Writer(replies.iter().map(ToString::to_string).collect(), Arc::clone(&heard)))
            as Box<dyn Model>)
    };
    let passed =
        results(&Run { models: Some(&models), ..plain(&suite.unwrap(), &[arm]) }, None).figures.successes
            == 1;
    (passed, heard.lock().unwrap().clone())
}
