//! A leaf that does something over several ticks. It is started once, polled on that tick and each
//! later one, and halted if its branch is left before it finishes.

use crate::{Fault, MakeWay, Name, Node, Status, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Done,
    Running,
    Waiting,
}

/// No method may block.
pub trait Action<C>: Send {
    fn start(&mut self, _context: &mut C) -> Result<(), Fault> {
        Ok(())
    }

    fn poll(&mut self, context: &mut C) -> Result<Progress, Fault>;

    fn halt(&mut self, _context: &mut C) {}
}

impl<C, F: FnMut(&mut C) -> Result<Progress, Fault> + Send> Action<C> for F {
    fn poll(&mut self, context: &mut C) -> Result<Progress, Fault> {
        self(context)
    }
}

pub fn action<C>(name: impl Into<Name>, action: impl Action<C> + 'static) -> Tree<C> {
    Tree::new(Leaf { action, started: false }).named(name)
}

struct Leaf<A> {
    action: A,
    started: bool,
}

impl<C, A: Action<C>> Node<C> for Leaf<A> {
    fn tick(&mut self, name: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let started = if self.started {
            Ok(())
        } else {
            make_way(context);
            self.action.start(context)
        };
        let status = match started.and_then(|()| self.action.poll(context)) {
            Ok(Progress::Done) => Status::Success,
            Ok(Progress::Running) => Status::Running,
            Ok(Progress::Waiting) => Status::Waiting,
            Err(fault) => Status::Failure(fault.at(name)),
        };
        self.started = status.state().is_active();
        status
    }

    fn halt(&mut self, context: &mut C) {
        self.started = false;
        self.action.halt(context);
    }

    fn kind(&self) -> &'static str {
        "action"
    }
}
