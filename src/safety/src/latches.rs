//! Sets of causes, and what outlives the gate's process.

use bt_agent_robot::Cause;
use serde::{Deserialize, Serialize};

/// Stored by name, so that a saved set means the same to every version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Cause>", into = "Vec<Cause>")]
pub struct Causes(u32);

impl Causes {
    pub fn add_if(&mut self, applies: bool, cause: Cause) {
        self.0 |= u32::from(applies) << cause as u32;
    }

    pub fn contains(self, cause: Cause) -> bool {
        self.0 & 1 << cause as u32 != 0
    }

    pub fn most_restrictive(self) -> Option<Cause> {
        Cause::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// From the most restrictive.
    pub fn iter(self) -> impl Iterator<Item = Cause> {
        Cause::ALL.iter().copied().filter(move |&cause| self.contains(cause))
    }
}

impl From<Vec<Cause>> for Causes {
    fn from(list: Vec<Cause>) -> Self {
        let mut causes = Self::default();
        list.into_iter().for_each(|cause| causes.add_if(true, cause));
        causes
    }
}

impl From<Causes> for Vec<Cause> {
    fn from(causes: Causes) -> Self {
        causes.iter().collect()
    }
}

/// What the next start of the gate must know. The default is a first start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    pub latches: Causes,
    /// The next motion needs a human's answer, whatever the settings.
    pub needs_answer: bool,
}

impl Saved {
    /// To start from when the saved state exists but cannot be read.
    pub fn unreadable() -> Self {
        Self { latches: vec![Cause::LatchUnreadable].into(), needs_answer: true }
    }
}
