//! A leaf that hands evidence to the robot's archive and waits until it is safe.

use crate::{Context, codes};
use bt_agent_robot::{Evidence, Job};
use bt_agent_tree::{Action, Fault, Progress, Tree, action};

pub fn store(evidence: impl FnMut(&mut Context) -> Option<Evidence> + Send + 'static) -> Tree<Context> {
    action("store", Store { evidence, job: None })
}

struct Store<F> {
    evidence: F,
    job: Option<Job<Result<(), String>>>,
}

impl<F: FnMut(&mut Context) -> Option<Evidence> + Send> Action<Context> for Store<F> {
    fn start(&mut self, context: &mut Context) -> Result<(), Fault> {
        let evidence =
            (self.evidence)(context).ok_or(codes::INTERNAL.because("there is nothing to store"))?;
        self.job = Some(context.robot.store(evidence));
        Ok(())
    }

    fn poll(&mut self, _: &mut Context) -> Result<Progress, Fault> {
        match self.job.as_mut().and_then(Job::poll) {
            None => Ok(Progress::Running),
            Some(Ok(Ok(()))) => Ok(Progress::Done),
            Some(Ok(Err(cause))) => Err(codes::NOT_STORED.because(cause)),
            Some(Err(cause)) => Err(codes::INTERNAL.because(cause)),
        }
    }
}
