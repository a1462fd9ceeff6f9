//! Sequence and selector. They tick their children in order and remember their place: a child that
//! has finished is not ticked again. A selector that runs out of children gives the last failure.

use super::GoesOn;
use crate::{MakeWay, Name, Node, Status, Tree};

/// Succeeds when every child has.
pub fn sequence<C: 'static>(children: impl Into<Vec<Tree<C>>>) -> Tree<C> {
    Tree::new(Ordered { children: children.into(), goes_on: GoesOn::AfterSuccess, current: 0 })
}

/// Succeeds with the first child that does.
pub fn selector<C: 'static>(children: impl Into<Vec<Tree<C>>>) -> Tree<C> {
    Tree::new(Ordered { children: children.into(), goes_on: GoesOn::AfterFailure, current: 0 })
}

struct Ordered<C> {
    children: Vec<Tree<C>>,
    goes_on: GoesOn,
    current: usize,
}

impl<C> Node<C> for Ordered<C> {
    fn tick(&mut self, name: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let count = self.children.len();
        for index in self.current..count {
            let status = self.children[index].tick_as_child(context, make_way);
            if !self.goes_on.accepts(&status) || index + 1 == count {
                self.current = if status.state().is_active() { index } else { 0 };
                return status;
            }
        }
        self.goes_on.without_children(name)
    }

    fn halt(&mut self, context: &mut C) {
        self.children[std::mem::take(&mut self.current)].halt(context);
    }

    fn kind(&self) -> &'static str {
        if self.goes_on == GoesOn::AfterSuccess { "sequence" } else { "selector" }
    }

    fn children(&self) -> &[Tree<C>] {
        &self.children
    }
}
