//! What a skill's leaves read and act on.

use crate::motion::{Journey, Link};
use bt_agent_robot::{Capture, Point, Pose, Profile, Robot, Snapshot};
use bt_agent_tree::Clocked;
use bt_agent_world::{Memory, Scene, Terrain};
use std::sync::Arc;
use std::time::Duration;

const POSE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Settings {
    pub profile: Profile,
    /// Ask for a human's approval even if the gate would not.
    pub require_approval: bool,
    /// The longest that a skill may work. A long route gets more, and waiting for approval does not count.
    pub skill_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self { profile: Profile::generic(), require_approval: true, skill_timeout: Duration::from_secs(120) }
    }
}

/// Words for the Actor, and the ids of the objects that they name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub found: Vec<String>,
    /// Named, but not as what was asked for.
    pub others: Vec<String>,
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

pub struct Context {
    pub robot: Box<dyn Robot>,
    pub settings: Settings,
    pub terrain: Arc<Terrain>,
    pub memory: Memory,
    pub snapshot: Snapshot,
    /// Since the tick before.
    pub period: Duration,
    pub cancelled: bool,
    /// What the running skill will tell the Actor if it succeeds.
    pub result: Message,
    /// Made in this task.
    pub reports: Vec<String>,
    /// Framed and not yet stored.
    pub(crate) capture: Option<Capture>,
    pub(crate) link: Link,
    pub(crate) journey: Journey,
}

impl Context {
    /// The ids of motions come from `seed`, so on a real robot it must be random.
    pub fn new(robot: Box<dyn Robot>, scene: &Scene, settings: Settings, seed: u64) -> Self {
        Self {
            robot,
            settings,
            terrain: scene.terrain.clone(),
            memory: Memory::of(scene),
            snapshot: Snapshot::default(),
            period: Duration::ZERO,
            cancelled: false,
            result: Message::default(),
            reports: Vec::new(),
            capture: None,
            link: Link::new(seed),
            journey: Journey::default(),
        }
    }

    pub fn begin_task(&mut self) {
        self.reports.clear();
        self.journey.blockages.clear();
        self.link.begin_task();
        self.sense(false);
    }

    /// Takes the snapshot for one tick.
    pub fn sense(&mut self, cancelled: bool) {
        let snapshot = self.robot.snapshot();
        self.period = snapshot.now.saturating_sub(self.snapshot.now);
        (self.snapshot, self.cancelled) = (snapshot, cancelled);
        self.link.observe(&snapshot);
    }

    /// If it is fresh.
    pub fn pose(&self) -> Option<Pose> {
        self.snapshot.pose?.fresh(self.snapshot.now, POSE_TIMEOUT).copied().filter(|pose| pose.is_finite())
    }

    /// Where the robot was last known to be.
    pub fn place(&self) -> Point {
        self.snapshot.pose.map(|pose| pose.value.position).unwrap_or_default()
    }
}

impl Clocked for Context {
    fn now(&self) -> Duration {
        self.snapshot.now
    }
}
