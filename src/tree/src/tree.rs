use crate::{State, Status, View};
use std::sync::Arc;

/// Shared, so that a failure can name its leaf without allocating.
pub type Name = Arc<str>;

/// Halts whatever branch the one being ticked would displace. An action calls it just before it
/// starts, so two actions never overlap, and a branch that only checks conditions displaces nothing.
pub type MakeWay<'a, C> = &'a mut dyn FnMut(&mut C);

/// The contract of every node. After it finishes or is halted, its next tick starts it afresh.
pub trait Node<C>: Send {
    fn tick(&mut self, name: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status;

    /// Stops all work below this node. Called only while it is running or waiting.
    fn halt(&mut self, context: &mut C);

    fn kind(&self) -> &'static str;

    fn children(&self) -> &[Tree<C>] {
        &[]
    }
}

/// A named node, with its state.
pub struct Tree<C> {
    name: Name,
    state: State,
    node: Box<dyn Node<C>>,
}

impl<C> Tree<C> {
    pub fn new(node: impl Node<C> + 'static) -> Self {
        Self { name: node.kind().into(), state: State::Idle, node: Box::new(node) }
    }

    pub fn named(self, name: impl Into<Name>) -> Self {
        Self { name: name.into(), ..self }
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Ticks it as the root.
    pub fn tick(&mut self, context: &mut C) -> Status {
        self.tick_as_child(context, &mut |_| {})
    }

    #[inline]
    pub fn tick_as_child(&mut self, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let status = self.node.tick(&self.name, context, make_way);
        self.state = status.state();
        status
    }

    /// Does nothing unless it is running or waiting.
    #[inline]
    pub fn halt(&mut self, context: &mut C) {
        if self.state.is_active() {
            self.node.halt(context);
            self.state = State::Halted;
        }
    }

    pub fn view(&self) -> View {
        let children = self.node.children().iter().map(Self::view).collect();
        View { name: self.name.clone(), kind: self.node.kind(), state: self.state, children }
    }
}
