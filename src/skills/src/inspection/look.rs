//! A leaf that examines frames newer than its own start, until one satisfies it.

use crate::{Context, codes};
use bt_agent_robot::Detection;
use bt_agent_tree::{Action, Code, Fault, Progress, Tree, action};
use std::time::Duration;

const FRAME_TIME: Duration = Duration::from_secs(5);
/// From the first frame, since detectors flicker and panels take a moment.
const SECOND_CHANCES: Duration = Duration::from_millis(1500);

/// It fails with the last fault of `examine`.
pub fn look(
    name: &str,
    examine: impl FnMut(&mut Context, &[Detection]) -> Result<(), Fault> + Send + 'static,
) -> Tree<Context> {
    action(name, Look { examine, newest: Duration::ZERO, deadline: Duration::ZERO, fault: None })
}

struct Look<F> {
    examine: F,
    newest: Duration,
    deadline: Duration,
    fault: Option<Fault>,
}

impl<F: FnMut(&mut Context, &[Detection]) -> Result<(), Fault> + Send> Action<Context> for Look<F> {
    fn start(&mut self, context: &mut Context) -> Result<(), Fault> {
        (self.newest, self.deadline, self.fault) =
            (context.snapshot.now, context.snapshot.now + FRAME_TIME, None);
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        let now = context.snapshot.now;
        let frame = context.robot.look().map_err(|cause| codes::NO_DETECTOR.because(cause))?;
        if let Some(frame) = frame.filter(|frame| frame.at > self.newest) {
            self.newest = frame.at;
            let Err(fault) = (self.examine)(context, &frame.value) else { return Ok(Progress::Done) };
            if self.fault.replace(fault).is_none() {
                self.deadline = now + SECOND_CHANCES;
            }
        }
        if now < self.deadline {
            return Ok(Progress::Running);
        }
        Err(self.fault.take().unwrap_or(Code::TIMEOUT.because("no detections arrived")))
    }
}
