//! Halts its child and fails once the limit has passed since its first tick. The time is checked before
//! the child is ticked, so a late child does no more work.

use crate::{Code, MakeWay, Name, Node, Status, Tree};
use std::time::Duration;

/// A context that knows the time of the current tick.
pub trait Clocked {
    fn now(&self) -> Duration;
}

/// `limit` is asked once, when the child starts.
pub fn timeout<C: Clocked + 'static>(
    limit: impl Fn(&C) -> Duration + Send + 'static,
    child: Tree<C>,
) -> Tree<C> {
    Tree::new(Timeout { child, limit, deadline: None })
}

struct Timeout<C, F> {
    child: Tree<C>,
    limit: F,
    deadline: Option<Duration>,
}

impl<C: Clocked, F: Fn(&C) -> Duration + Send> Node<C> for Timeout<C, F> {
    fn tick(&mut self, name: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let now = context.now();
        if now >= *self.deadline.get_or_insert_with(|| now.saturating_add((self.limit)(context))) {
            self.halt(context);
            return Status::Failure(Code::TIMEOUT.because("it took too long").at(name));
        }
        let status = self.child.tick_as_child(context, make_way);
        if !status.state().is_active() {
            self.deadline = None;
        }
        status
    }

    fn halt(&mut self, context: &mut C) {
        self.deadline = None;
        self.child.halt(context);
    }

    fn kind(&self) -> &'static str {
        "timeout"
    }

    fn children(&self) -> &[Tree<C>] {
        std::slice::from_ref(&self.child)
    }
}
