//! Retry and loop. Each round starts on a new tick, so a child that finishes at once cannot keep the
//! guards above it from being checked. The child runs at least once.

use super::GoesOn;
use crate::{MakeWay, Name, Node, Status, Tree};

/// Runs `child` again after a failure, `attempts` times in all.
pub fn retry<C: 'static>(attempts: u32, child: Tree<C>) -> Tree<C> {
    Tree::new(Repeat { child, goes_on: GoesOn::AfterFailure, limit: Some(attempts), rounds: 0 })
}

/// Runs `child` again after a success, `times` in all, or with `None` until it fails.
pub fn repeat<C: 'static>(times: Option<u32>, child: Tree<C>) -> Tree<C> {
    Tree::new(Repeat { child, goes_on: GoesOn::AfterSuccess, limit: times, rounds: 0 })
}

struct Repeat<C> {
    child: Tree<C>,
    goes_on: GoesOn,
    limit: Option<u32>,
    rounds: u32,
}

impl<C> Node<C> for Repeat<C> {
    fn tick(&mut self, _: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let status = self.child.tick_as_child(context, make_way);
        if status.state().is_active() {
            return status;
        }
        self.rounds = self.rounds.saturating_add(1);
        if self.goes_on.accepts(&status) && self.limit.is_none_or(|limit| self.rounds < limit) {
            return Status::Running;
        }
        self.rounds = 0;
        status
    }

    fn halt(&mut self, context: &mut C) {
        self.rounds = 0;
        self.child.halt(context);
    }

    fn kind(&self) -> &'static str {
        if self.goes_on == GoesOn::AfterSuccess { "loop" } else { "retry" }
    }

    fn children(&self) -> &[Tree<C>] {
        std::slice::from_ref(&self.child)
    }
}
