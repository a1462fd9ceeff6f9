//! Ticks every unfinished child. It succeeds once enough of them have, and fails once that has become
//! impossible; either way it halts the rest. It waits only when no child is running.

use crate::{MakeWay, Name, Node, Status, Tree};

/// `needed` is capped at the number of children.
pub fn parallel<C: 'static>(needed: usize, children: impl Into<Vec<Tree<C>>>) -> Tree<C> {
    let children = children.into();
    let count = children.len();
    Tree::new(Parallel {
        children,
        needed: needed.min(count),
        finished: vec![false; count],
        successes: 0,
        failures: 0,
    })
}

struct Parallel<C> {
    children: Vec<Tree<C>>,
    needed: usize,
    finished: Vec<bool>,
    successes: usize,
    failures: usize,
}

impl<C> Parallel<C> {
    fn tick_children(&mut self, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let spare = self.children.len() - self.needed;
        let mut unfinished = Status::Waiting;
        for (child, finished) in self.children.iter_mut().zip(&mut self.finished) {
            if *finished || self.successes == self.needed {
                continue;
            }
            let status = child.tick_as_child(context, make_way);
            *finished = !status.state().is_active();
            match status {
                Status::Success => self.successes += 1,
                Status::Failure(_) if self.failures == spare => return status,
                Status::Failure(_) => self.failures += 1,
                Status::Running => unfinished = Status::Running,
                Status::Waiting => {}
            }
        }
        if self.successes == self.needed { Status::Success } else { unfinished }
    }
}

impl<C> Node<C> for Parallel<C> {
    fn tick(&mut self, _: &Name, context: &mut C, make_way: MakeWay<'_, C>) -> Status {
        let status = self.tick_children(context, make_way);
        if !status.state().is_active() {
            self.halt(context);
        }
        status
    }

    fn halt(&mut self, context: &mut C) {
        self.children.iter_mut().for_each(|child| child.halt(context));
        self.finished.fill(false);
        (self.successes, self.failures) = (0, 0);
    }

    fn kind(&self) -> &'static str {
        "parallel"
    }

    fn children(&self) -> &[Tree<C>] {
        &self.children
    }
}
