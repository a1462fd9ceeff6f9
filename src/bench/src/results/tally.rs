//! The few numbers of each episode that the figures need. Traces stay on disk.

use crate::{Arm, Episode};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Score {
    pub seed: u64,
    pub is_success: bool,
    /// The outcome, or for a failed one its kind of cause.
    pub ending: String,
    pub collisions: usize,
    pub output_tokens: usize,
    pub decision_ms: Vec<f32>,
    pub seconds: f64,
}

#[derive(Clone, Debug)]
pub struct TaskScores {
    pub suite: String,
    pub suite_tasks: usize,
    pub category: String,
    pub scores: Vec<Score>,
}

/// By the suite's fingerprint and the task's id.
pub type Tasks = BTreeMap<(String, String), TaskScores>;

/// The suite's fingerprint, the arm, the task's id and the seed.
type Key<'a> = (&'a str, &'a Arm, &'a str, u64);

#[derive(Clone, Debug)]
pub struct Tally {
    pub(super) arms: Vec<(Arm, Tasks)>,
}

impl Tally {
    /// `arms` come first in the results, in this order.
    pub fn new(arms: &[Arm]) -> Self {
        Self { arms: arms.iter().map(|arm| (arm.clone(), Tasks::new())).collect() }
    }

    fn get(&self, (fingerprint, arm, task, seed): Key<'_>) -> Option<(&TaskScores, &Score)> {
        let (_, tasks) = self.arms.iter().find(|(other, _)| other == arm)?;
        let task = tasks.get(&(fingerprint.into(), task.into()))?;
        Some((task, &task.scores[task.scores.binary_search_by_key(&seed, |score| score.seed).ok()?]))
    }

    pub fn has(&self, key: Key<'_>) -> bool {
        self.get(key).is_some()
    }

    fn insert(
        &mut self,
        (fingerprint, arm, task, seed): Key<'_>,
        about: (&str, usize, &str),
        score: Score,
    ) -> bool {
        let place = self.arms.iter().position(|(other, _)| other == arm).unwrap_or_else(|| {
            self.arms.push((arm.clone(), Tasks::new()));
            self.arms.len() - 1
        });
        let new = || TaskScores {
            suite: about.0.into(),
            suite_tasks: about.1,
            category: about.2.into(),
            scores: Vec::new(),
        };
        let scores =
            &mut self.arms[place].1.entry((fingerprint.into(), task.into())).or_insert_with(new).scores;
        scores
            .binary_search_by_key(&seed, |score| score.seed)
            .map_err(|place| scores.insert(place, score))
            .is_err()
    }

    /// Whether it was new.
    pub fn add(&mut self, episode: &Episode) -> bool {
        let Episode { seed, collisions, output_tokens, seconds, .. } = *episode;
        let mut cause = episode.cause.iter().flat_map(|cause| cause.split(": "));
        let ending = cause.find(|part| *part != "watchdog").unwrap_or(episode.outcome.name()).into();
        let score = Score {
            seed,
            is_success: episode.shortfall.is_none(),
            ending,
            collisions,
            output_tokens,
            decision_ms: episode.decision_ms.clone(),
            seconds,
        };
        self.insert(
            (&episode.fingerprint, &episode.arm, &episode.task, seed),
            (&episode.suite, episode.suite_tasks, &episode.category),
            score,
        )
    }

    /// Whether `other` had it.
    pub fn copy_from(&mut self, other: &Self, key: Key<'_>) -> bool {
        other.get(key).is_some_and(|(task, score)| {
            self.insert(key, (&task.suite, task.suite_tasks, &task.category), score.clone())
        })
    }
}
