//! A leaf that only reads the context, and succeeds or fails at once.

use crate::{Fault, MakeWay, Name, Node, Status, Tree};

pub fn condition<C>(
    name: impl Into<Name>,
    check: impl Fn(&C) -> Result<(), Fault> + Send + 'static,
) -> Tree<C> {
    Tree::new(Condition(check)).named(name)
}

struct Condition<F>(F);

impl<C, F: Fn(&C) -> Result<(), Fault> + Send> Node<C> for Condition<F> {
    fn tick(&mut self, name: &Name, context: &mut C, _: MakeWay<'_, C>) -> Status {
        match self.0(context) {
            Ok(()) => Status::Success,
            Err(fault) => Status::Failure(fault.at(name)),
        }
    }

    fn halt(&mut self, _: &mut C) {}

    fn kind(&self) -> &'static str {
        "condition"
    }
}
