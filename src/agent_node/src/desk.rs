//! Where tasks come in, by the action or by topic, and where their events and results go out.

use crate::worker::{Progress, Worker};
use bt_agent_ros::convert::text;
use bt_agent_ros::r2r::bt_agent::action::RunTask;
use bt_agent_ros::r2r::bt_agent::msg;
use bt_agent_ros::r2r::{
    ActionServerCancelRequest, ActionServerGoal, ActionServerGoalRequest, Publisher, std_msgs,
};
use bt_agent_ros::{Error, Inbox, Node, RosClock, qos, ready, send};
use bt_agent_runtime::{Cancel, Outcome, TaskResult};
use futures::stream::{BoxStream, StreamExt};

enum Request {
    Task(String),
    Goal(ActionServerGoalRequest<RunTask::Action>),
}

struct Goal {
    handle: ActionServerGoal<RunTask::Action>,
    cancels: BoxStream<'static, ActionServerCancelRequest>,
    /// r2r can then end it in no other way.
    is_cancelling: bool,
}

struct Task {
    cancel: Cancel,
    goal: Option<Goal>,
    /// It waits here for one spin, behind the last feedback and the reply to a cancel.
    result: Option<TaskResult>,
}

pub struct Desk {
    cancels: Inbox<()>,
    inbox: Inbox<Request>,
    events: Publisher<msg::Event>,
    clock: RosClock,
    worker: Worker,
    task: Option<Task>,
    is_closed: bool,
}

impl Desk {
    pub fn open(node: &mut Node, events: Publisher<msg::Event>, worker: Worker) -> Result<Self, Error> {
        let (mut cancels, mut inbox) = (Inbox::default(), Inbox::default());
        cancels.subscribe(node, "agent/cancel", qos::RELIABLE, None, |_: std_msgs::msg::Empty| ())?;
        let task = |message: std_msgs::msg::String| Request::Task(message.data);
        inbox.subscribe(node, "agent/task", qos::RELIABLE, None, task)?;
        inbox.add(node.ros.create_action_server::<RunTask::Action>("agent/run_task")?, Request::Goal);
        Ok(Self { cancels, inbox, events, clock: node.clock.clone(), worker, task: None, is_closed: false })
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn problems(&self, node: &Node) -> Vec<String> {
        [self.cancels.problems(node), self.inbox.problems(node)].concat()
    }

    /// Cancels the task and takes no other.
    pub fn close(&mut self) {
        self.is_closed = true;
        self.cancel();
    }

    pub fn finish(self) {
        if !self.is_busy() {
            self.worker.finish();
        }
    }

    /// Call it after every spin and [`Desk::hear_cancels`].
    pub fn serve(&mut self) -> Result<(), Error> {
        if let Some(Task { goal, result: Some(result), .. }) = self.task.take_if(|task| task.result.is_some())
        {
            goal.into_iter().for_each(|goal| goal.conclude(&result));
        }
        while let Some(request) = self.inbox.take() {
            match request {
                Request::Task(instruction) if self.admits(&instruction) => self.start(instruction, None),
                Request::Task(_) => {}
                Request::Goal(request) => self.answer_goal(request),
            }
        }
        while let Some(progress) = self.worker.progress()? {
            match progress {
                Progress::Ready(_) => {}
                Progress::Event(event) => self.relay(event.kind.into(), event.skill, event.detail),
                Progress::Finished(result) => {
                    self.task.iter_mut().for_each(|task| task.result = Some(result.clone()))
                }
            }
        }
        Ok(())
    }

    fn cancel(&self) {
        if let Some(task) = &self.task {
            task.cancel.cancel();
            self.worker.wake();
        }
    }

    /// Call it first after every spin.
    pub fn hear_cancels(&mut self) {
        while self.cancels.take().is_some() {
            self.cancel();
        }
        while let Some(Task { goal: Some(goal), result, .. }) = &mut self.task
            && let Some(request) = ready(&mut goal.cancels)
        {
            if result.is_some() {
                request.reject();
            } else {
                goal.is_cancelling = true;
                self.cancel();
                request.accept();
            }
        }
    }

    fn admits(&self, instruction: &str) -> bool {
        let cause = match &self.task {
            _ if self.is_closed => "the agent is shutting down",
            Some(_) => "another task is running",
            None => return true,
        };
        self.announce("rejected", String::new(), format!("{cause}: {instruction:.200}"));
        false
    }

    fn answer_goal(&mut self, request: ActionServerGoalRequest<RunTask::Action>) {
        let instruction = request.goal.instruction.clone();
        let answered = match self.admits(&instruction) {
            false => request.reject(),
            true => request.accept().map(|(handle, cancels)| {
                self.start(
                    instruction,
                    Some(Goal { handle, cancels: cancels.boxed(), is_cancelling: false }),
                );
            }),
        };
        if let Err(error) = answered {
            tracing::warn!("a task was not started, because its sender could not be answered: {error}");
        }
    }

    fn start(&mut self, instruction: String, goal: Option<Goal>) {
        self.task = Some(Task { cancel: self.worker.start(instruction), goal, result: None });
    }

    fn announce(&self, kind: &str, skill: String, detail: String) -> msg::Event {
        tracing::info!("{kind}: {detail}");
        let event =
            msg::Event { stamp: self.clock.stamp(), kind: kind.to_owned(), skill, detail: text(&detail) };
        send(&self.events, &event);
        event
    }

    fn relay(&self, kind: &str, skill: String, detail: String) {
        let event = self.announce(kind, text(&skill), detail);
        if let Some(Task { goal: Some(goal), .. }) = &self.task
            && let Err(error) = goal.handle.publish_feedback(RunTask::Feedback { event })
        {
            tracing::warn!("could not send feedback: {error}");
        }
    }
}

impl Goal {
    fn conclude(mut self, result: &TaskResult) {
        let message = RunTask::Result {
            outcome: result.outcome.name().to_owned(),
            reports: result.reports.iter().map(|report| text(report)).collect(),
            error: text(result.cause.as_deref().unwrap_or_default()),
        };
        let sent = match result.outcome {
            _ if self.is_cancelling => self.handle.cancel(message),
            Outcome::Cancelled => self.handle.cancel(message),
            Outcome::Done => self.handle.succeed(message),
            Outcome::Infeasible | Outcome::Failed => self.handle.abort(message),
        };
        if let Err(error) = sent {
            tracing::warn!("could not send the result: {error}");
        }
    }
}
