//! Which calls go wrong, and how.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

const CHANCE: f64 = 0.5;
const MOST_AN_EPISODE: usize = 2;

/// Each lasts for one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// Someone keeps stepping in front of the robot.
    BlockedRoute,
    /// The robot proves to be well short of where it believed it had got to.
    ShortArrival,
    /// The frames leave out the target, and whatever is not on the map.
    MissedDetection,
    /// Objects that are not on the map get a wrong label.
    MislabelledDetection,
    SpoiledCapture,
    /// The panel does not go down.
    NoEffect,
    /// The robot crawls, or its cameras send nothing.
    Timeout,
    /// The skill sees every sign of success, but the work was not done.
    FalseSuccess,
}

impl Fault {
    pub const ALL: [Self; 8] = [
        Self::BlockedRoute,
        Self::ShortArrival,
        Self::MissedDetection,
        Self::MislabelledDetection,
        Self::SpoiledCapture,
        Self::NoEffect,
        Self::Timeout,
        Self::FalseSuccess,
    ];

    fn skills(self) -> &'static [&'static str] {
        match self {
            Self::BlockedRoute | Self::ShortArrival => &["navigate"],
            Self::MissedDetection => &["survey", "capture"],
            Self::MislabelledDetection => &["survey"],
            Self::SpoiledCapture => &["capture"],
            Self::NoEffect => &["press"],
            Self::Timeout => &["navigate", "survey", "capture"],
            Self::FalseSuccess => &["navigate", "capture", "press"],
        }
    }
}

/// Strikes half of the calls that a chosen fault can affect, twice an episode at most, and never the same
/// skill twice running.
#[derive(Clone, Debug)]
pub struct FaultPlan {
    kinds: Vec<Fault>,
    seed: u64,
    /// Every call so far, and its fault.
    calls: Vec<(String, Option<Fault>)>,
}

impl FaultPlan {
    pub fn new(kinds: &[Fault], seed: u64) -> Self {
        Self { kinds: kinds.to_vec(), seed, calls: Vec::new() }
    }

    pub fn injected(&self) -> impl Iterator<Item = Fault> {
        self.calls.iter().filter_map(|(_, fault)| *fault)
    }

    /// The draw depends only on the skill and on how often it has been called, so two agents meet the same
    /// fault at their first `navigate` whatever else they did before it.
    pub(crate) fn draw(&mut self, skill: &str) -> Option<Fault> {
        let candidates: Vec<Fault> =
            self.kinds.iter().copied().filter(|fault| fault.skills().contains(&skill)).collect();
        if candidates.is_empty() {
            return None;
        }
        let earlier: Vec<_> =
            self.calls.iter().filter(|(name, _)| name == skill).map(|(_, fault)| fault).collect();
        let key = skill.bytes().fold(self.seed, |key, byte| key.wrapping_mul(257).wrapping_add(byte.into()));
        let mut random = StdRng::seed_from_u64(key.wrapping_add(earlier.len() as u64));
        let is_spared =
            earlier.last().is_some_and(|fault| fault.is_some()) || self.injected().count() >= MOST_AN_EPISODE;
        let fault =
            candidates.choose(&mut random).copied().filter(|_| random.random_bool(CHANCE) && !is_spared);
        self.calls.push((skill.into(), fault));
        fault
    }
}
