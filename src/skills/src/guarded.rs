//! The frame around every skill. A skill's tree can be made in no other way, so none lacks its guards.

use crate::{Context, guards, motion};
use bt_agent_tree::{Action, Fault, MakeWay, Name, Node, Progress, Status, Tree};
use bt_agent_tree::{action, reactive_sequence, sequence, timeout};
use std::time::Duration;

/// For a first pose or a first pulse from the gate, as when a task comes straight after start-up.
const SETTLING_TIME: Duration = Duration::from_secs(2);
/// A moving skill's steps have tighter limits of their own.
const LONGEST_MOTION: Duration = Duration::from_secs(2 * 3600);

pub struct Guarded {
    name: &'static str,
    guards: Vec<Tree<Context>>,
    needs_pose: bool,
    moves: bool,
}

pub struct GuardedTree(pub(crate) Tree<Context>);

/// Cancellation and elapsed time are always guarded.
pub fn guarded(name: &'static str) -> Guarded {
    Guarded { name, guards: vec![guards::not_cancelled()], needs_pose: false, moves: false }
}

impl Guarded {
    /// `guard` must hold at the start and on every tick. Guards are checked in the order given.
    pub fn requires(mut self, guard: Tree<Context>) -> Self {
        self.guards.push(guard);
        self
    }

    pub fn needs_pose(self) -> Self {
        Self { needs_pose: true, ..self }.requires(guards::pose_is_fresh())
    }

    pub fn moves(self) -> Self {
        Self { moves: true, ..self }.needs_pose().requires(guards::gate_allows())
    }

    pub fn runs(mut self, body: Tree<Context>) -> GuardedTree {
        let moves = self.moves;
        let limit =
            move |context: &Context| if moves { LONGEST_MOTION } else { context.settings.skill_timeout };
        self.guards.push(timeout(limit, body).named("in_time"));
        let mut tree = reactive_sequence(self.guards).named("guards");
        if self.needs_pose {
            tree = sequence([
                action("await_senses", AwaitSenses { needs_gate: moves, until: Duration::ZERO }),
                tree,
            ]);
        }
        GuardedTree(Tree::new(Scope(tree)).named(self.name))
    }
}

/// It never fails; the guards after it say what is missing.
struct AwaitSenses {
    needs_gate: bool,
    until: Duration,
}

impl Action<Context> for AwaitSenses {
    fn start(&mut self, context: &mut Context) -> Result<(), Fault> {
        self.until = context.snapshot.now + SETTLING_TIME;
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<Progress, Fault> {
        let is_ready =
            context.pose().is_some() && (!self.needs_gate || motion::gate_status(context).is_some());
        Ok(if is_ready || context.cancelled || context.snapshot.now >= self.until {
            Progress::Done
        } else {
            Progress::Running
        })
    }
}

/// Renews the lease of a skill's motion on each tick, and ends that motion however the skill ends.
struct Scope(Tree<Context>);

impl Node<Context> for Scope {
    fn tick(&mut self, _: &Name, context: &mut Context, make_way: MakeWay<'_, Context>) -> Status {
        let status = self.0.tick_as_child(context, make_way);
        if status.state().is_active() {
            motion::renew(context)
        } else {
            motion::end(context)
        }
        status
    }

    fn halt(&mut self, context: &mut Context) {
        motion::end(context);
        self.0.halt(context);
    }

    fn kind(&self) -> &'static str {
        "skill"
    }

    fn children(&self) -> &[Tree<Context>] {
        std::slice::from_ref(&self.0)
    }
}
