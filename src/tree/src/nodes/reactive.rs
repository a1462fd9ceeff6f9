//! Reactive sequence and selector. They start from their first child on every tick. When an earlier
//! child takes over, the later one is halted before any action of the earlier one starts.

use super::GoesOn;
use crate::{MakeWay, Name, Node, Status, Tree};

/// Runs its last child for as long as all the earlier ones succeed.
pub fn reactive_sequence<C: 'static>(children: impl Into<Vec<Tree<C>>>) -> Tree<C> {
    Tree::new(Reactive { children: children.into(), goes_on: GoesOn::AfterSuccess, active: 0 })
}

/// Runs the first child that does not fail.
pub fn reactive_selector<C: 'static>(children: impl Into<Vec<Tree<C>>>) -> Tree<C> {
    Tree::new(Reactive { children: children.into(), goes_on: GoesOn::AfterFailure, active: 0 })
}

struct Reactive<C> {
    children: Vec<Tree<C>>,
    goes_on: GoesOn,
    /// The only child that can be running or waiting.
    active: usize,
}

impl<C> Node<C> for Reactive<C> {
    fn tick(&mut self, name: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let count = self.children.len();
        let (earlier, rest) = self.children.split_at_mut(self.active);
        for (index, child) in earlier.iter_mut().enumerate() {
            let status = child.tick_as_child(context, &mut |context| {
                rest[0].halt(context);
                make_way(context);
            });
            if !self.goes_on.accepts(&status) {
                rest[0].halt(context);
                self.active = index;
                return status;
            }
        }
        for (index, child) in (self.active..).zip(rest) {
            let status = child.tick_as_child(context, make_way);
            if !self.goes_on.accepts(&status) || index + 1 == count {
                self.active = index;
                return status;
            }
        }
        self.goes_on.without_children(name)
    }

    fn halt(&mut self, context: &mut C) {
        self.children[self.active].halt(context);
    }

    fn kind(&self) -> &'static str {
        if self.goes_on == GoesOn::AfterSuccess { "reactive_sequence" } else { "reactive_selector" }
    }

    fn children(&self) -> &[Tree<C>] {
        &self.children
    }
}
