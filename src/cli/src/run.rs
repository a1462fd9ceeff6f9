use crate::answer::{Answer, BadInput, Status, print, warn};
use crate::models::ModelChoice;
use bt_agent_runtime::*;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use std::path::PathBuf;
use std::sync::Arc;

/// Carry out one instruction in the text world, which approves motion by itself
#[derive(clap::Args)]
pub struct Run {
    /// The scene file
    #[arg(long)]
    scene: PathBuf,
    #[command(flatten)]
    model: ModelChoice,
    /// What the robot is to do
    instruction: String,
}

impl Run {
    pub fn execute(self, json: bool) -> Result<Answer, BadInput> {
        check_instruction(&self.instruction)?;
        let scene = Arc::new(Scene::load(&self.scene)?);
        warn(&scene.warnings);
        let mut agent = Agent::in_text_world(&scene, scene.start)
            .map_err(|cause| robot::InputError::new(&self.scene, cause))?;
        let mut model = self.model.open(1)?.model()?;
        check_model(model.as_mut(), &Library::inspection())?;

        let (cancel, mut signals) = (Cancel::default(), Signals::new([SIGINT, SIGTERM])?);
        let canceller = cancel.clone();
        std::thread::spawn(move || signals.forever().for_each(|_| canceller.cancel()));
        let result = agent.run_task(&mut ModelActor(model), &self.instruction, &cancel, &mut |event| {
            if !json {
                print(format_args!("{:>9}  {}", <&str>::from(event.kind), event.detail));
            }
        });
        let status = if result.outcome == Outcome::Done { Status::Done } else { Status::NotDone };
        let reports: Vec<_> = result.reports.iter().map(|report| format!("   report  {report}")).collect();
        Ok(Answer::new(&result, reports.join("\n")).with_status(status))
    }
}
