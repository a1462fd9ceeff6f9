//! The tick thread. It owns the agent and its model, and runs one task at a time.

use bt_agent_ros::Error;
use bt_agent_runtime::{Agent, Cancel, Event, Library, Model, ModelActor, TaskResult, check_model};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::JoinHandle;

pub enum Progress {
    /// The model is loaded, or cannot be.
    Ready(Result<(), String>),
    Event(Event),
    Finished(TaskResult),
}

pub struct Worker {
    tasks: Sender<(String, Cancel)>,
    progress: Receiver<Progress>,
    thread: JoinHandle<()>,
}

impl Worker {
    /// The model loads on the thread too, so that a signal is heard during a long download.
    pub fn spawn(agent: Agent, spec: String, options: bt_agent_llama::Options) -> Result<Self, Error> {
        let ((tasks, received), (sender, progress)) = (channel(), channel());
        let work = move || match load(&spec, &options) {
            Ok(model) => serve(agent, ModelActor(model), &received, &sender),
            Err(cause) => drop(sender.send(Progress::Ready(Err(cause)))),
        };
        Ok(Self { tasks, progress, thread: std::thread::Builder::new().name("tick".to_owned()).spawn(work)? })
    }

    pub fn start(&self, instruction: String) -> Cancel {
        let cancel = Cancel::default();
        // If the thread has died, `progress` says so.
        drop(self.tasks.send((instruction, cancel.clone())));
        cancel
    }

    /// Cuts short the wait for the next tick.
    pub fn wake(&self) {
        self.thread.thread().unpark();
    }

    pub fn progress(&self) -> Result<Option<Progress>, Error> {
        match self.progress.try_recv() {
            Ok(progress) => Ok(Some(progress)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(std::io::Error::other("the tick thread has died").into()),
        }
    }

    /// Waits for the model to be freed. No task may be running.
    pub fn finish(self) {
        drop(self.tasks);
        drop(self.thread.join());
    }
}

fn load(spec: &str, options: &bt_agent_llama::Options) -> Result<Box<dyn Model>, String> {
    let source = bt_agent_llama::open(spec, options)?;
    let mut model = source.model()?;
    check_model(model.as_mut(), &Library::inspection())?;
    tracing::info!("model: {}", source.description());
    Ok(model)
}

fn serve(
    mut agent: Agent,
    mut actor: ModelActor,
    tasks: &Receiver<(String, Cancel)>,
    progress: &Sender<Progress>,
) {
    let tell = |news| drop(progress.send(news));
    tell(Progress::Ready(Ok(())));
    for (instruction, cancel) in tasks {
        let result =
            agent.run_task(&mut actor, &instruction, &cancel, &mut |event| tell(Progress::Event(event)));
        tell(Progress::Finished(result));
    }
}
