//! Runs a session on a thread of its own, below the priority of the thread that ticks the robot.

use super::Weights;
use super::session::Session;
use bt_agent_model::{Cancel, Conversation, Form, Model, ModelError, Request, Response, Tool};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

const NICENESS: i32 = 10;
/// Some of llama.cpp's tokenizers recurse on long words.
const STACK_BYTES: usize = 64 << 20;
/// What must be left of the context after the system prompt, for a task and its first turns.
const TASK_TOKENS: usize = 256;

type Job = Box<dyn FnOnce(&mut Session<'_>) + Send>;

pub struct Local {
    weights: Arc<Weights>,
    context: usize,
    worker: Option<(Sender<Job>, JoinHandle<()>)>,
}

impl Local {
    pub fn start(weights: Arc<Weights>, threads: usize, context: usize) -> Result<Self, String> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, started) = mpsc::channel();
        let shared = Arc::clone(&weights);
        let work = move || {
            // SAFETY: takes no pointers. On Linux it affects this thread and those that it starts.
            unsafe { libc::nice(NICENESS) };
            let session = Session::new(&shared, threads, context);
            report.send(session.as_ref().err().cloned()).ok();
            if let Ok(mut session) = session {
                queue.iter().for_each(|job| job(&mut session));
            }
        };
        let builder = std::thread::Builder::new().name("inference".to_owned()).stack_size(STACK_BYTES);
        let thread = builder.spawn(work).map_err(|error| error.to_string())?;
        match started.recv().map_err(|error| error.to_string())? {
            None => Ok(Self { weights, context, worker: Some((jobs, thread)) }),
            Some(cause) => Err(format!("cannot make a context of {context} tokens: {cause}")),
        }
    }

    /// If the thread has died the job is dropped, which whoever waits for its result notices.
    fn submit(&self, job: impl FnOnce(&mut Session<'_>) + Send + 'static) {
        if let Some((jobs, _)) = &self.worker {
            jobs.send(Box::new(job)).ok();
        }
    }
}

impl Model for Local {
    fn check(&mut self, system: &str, tools: &[Tool]) -> Result<(), String> {
        let conversation = Conversation { system: system.to_owned(), ..Default::default() };
        let request = Request { conversation: &conversation, form: Form::Call { tools, objects: &[] } };
        let prompt = self.weights.prompt(&request)?;
        let needed =
            TASK_TOKENS + prompt.pieces().map(|piece| self.weights.tokenize(piece).len()).sum::<usize>();
        if needed > self.context {
            return Err(format!(
                "the model's context of {} tokens is too small: the skills and a short task need {needed}",
                self.context
            ));
        }
        Ok(())
    }

    fn begin_task(&mut self) {
        self.submit(|session| session.begin_task());
    }

    fn respond(&mut self, request: &Request<'_>, cancel: &Cancel) -> Result<Response, ModelError> {
        let conversation = request.conversation.clone();
        let (tools, objects, max_tokens) = match request.form {
            Form::Call { tools, objects } => (tools.to_vec(), objects.to_vec(), None),
            Form::Text { max_tokens } => (Vec::new(), Vec::new(), Some(max_tokens)),
        };
        let (sender, result) = mpsc::channel();
        let shared_cancel = cancel.clone();
        self.submit(move |session| {
            let call = Form::Call { tools: &tools, objects: &objects };
            let form = max_tokens.map_or(call, |max_tokens| Form::Text { max_tokens });
            sender.send(session.respond(&Request { conversation: &conversation, form }, &shared_cancel)).ok();
        });
        cancel.wait_for(&result)
    }
}

impl Drop for Local {
    /// llama.cpp must not still be computing when the process tears its statics down.
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}
