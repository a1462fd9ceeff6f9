//! The figures of a run, which are also its JSON.

use super::statistics::{Spread, paired_interval, rate_interval};
use super::tally::{Score, Tally, TaskScores, Tasks};
use crate::{Ablation, Arm, Faults};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Figures {
    pub episodes: usize,
    pub successes: usize,
    pub success_rate: f64,
    pub interval: [f64; 2],
    /// For an episode.
    pub output_tokens: Spread,
    /// For one reply of the model.
    pub decision_ms: Spread,
    pub episodes_per_hour: f64,
    pub collisions: usize,
    pub endings: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ArmResults {
    pub name: String,
    #[serde(flatten)]
    pub arm: Arm,
    #[serde(flatten)]
    pub figures: Figures,
    pub by_category: BTreeMap<String, Figures>,
    pub by_suite: BTreeMap<String, Figures>,
    /// Tasks of its suites that lack a seed or all of them, as when a shard has not been merged.
    pub tasks_missing: usize,
}

/// In success rate, over the tasks and seeds that both arms ran.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Paired {
    pub arm: String,
    pub baseline: String,
    pub tasks: usize,
    pub difference: f64,
    pub interval: [f64; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Results {
    /// Of all arms together, as is `by_category`.
    #[serde(flatten)]
    pub figures: Figures,
    pub wall_s: f64,
    pub by_category: BTreeMap<String, Figures>,
    pub arms: Vec<ArmResults>,
    pub paired: Vec<Paired>,
}

impl Figures {
    fn of(tasks: &[&TaskScores]) -> Self {
        let scores = || tasks.iter().flat_map(|task| &task.scores);
        let (episodes, successes) = (scores().count(), scores().filter(|score| score.is_success).count());
        let success_rate = successes as f64 / episodes.max(1) as f64;
        let mut endings = BTreeMap::new();
        scores().for_each(|score| *endings.entry(score.ending.clone()).or_default() += 1);
        Self {
            episodes,
            successes,
            success_rate,
            interval: rate_interval(success_rate, tasks.len()),
            output_tokens: Spread::of(scores().map(|score| score.output_tokens as f64)),
            decision_ms: Spread::of(scores().flat_map(|score| &score.decision_ms).map(|&ms| f64::from(ms))),
            episodes_per_hour: 3600.0 * episodes as f64 / seconds(tasks).max(1e-9),
            collisions: scores().map(|score| score.collisions).sum(),
            endings,
        }
    }

    fn grouped(tasks: &[&TaskScores], group: impl Fn(&TaskScores) -> &String) -> BTreeMap<String, Self> {
        let mut groups: BTreeMap<&String, Vec<_>> = BTreeMap::new();
        tasks.iter().for_each(|&task| groups.entry(group(task)).or_default().push(task));
        groups.into_iter().map(|(name, tasks)| (name.clone(), Self::of(&tasks))).collect()
    }
}

fn seconds(tasks: &[&TaskScores]) -> f64 {
    tasks.iter().flat_map(|task| &task.scores).map(|score| score.seconds).sum()
}

impl ArmResults {
    fn of((arm, by_key): &(Arm, Tasks)) -> Self {
        let tasks: Vec<_> = by_key.values().collect();
        let sizes: BTreeMap<_, _> =
            by_key.iter().map(|((fingerprint, _), task)| (fingerprint, task.suite_tasks)).collect();
        let seeds = tasks.iter().map(|task| task.scores.len()).max();
        let whole = tasks.iter().filter(|task| Some(task.scores.len()) == seeds).count();
        Self {
            name: arm.to_string(),
            arm: arm.clone(),
            figures: Figures::of(&tasks),
            by_category: Figures::grouped(&tasks, |task| &task.category),
            by_suite: Figures::grouped(&tasks, |task| &task.suite),
            tasks_missing: sizes.values().sum::<usize>().saturating_sub(whole),
        }
    }
}

impl Paired {
    fn of((arm, tasks): &(Arm, Tasks), (baseline, baseline_tasks): &(Arm, Tasks)) -> Option<Self> {
        let point = |score: &Score| f64::from(u8::from(score.is_success));
        let difference = |(key, task): (_, &TaskScores)| {
            let others = &baseline_tasks.get(key)?.scores;
            let twin = |score: &Score| others.binary_search_by_key(&score.seed, |other| other.seed).ok();
            let pairs: Vec<f64> = task
                .scores
                .iter()
                .filter_map(|score| Some(point(score) - point(&others[twin(score)?])))
                .collect();
            (!pairs.is_empty()).then(|| pairs.iter().sum::<f64>() / pairs.len() as f64)
        };
        let differences: Vec<f64> = tasks.iter().filter_map(difference).collect();
        let (difference, interval) = paired_interval(&differences);
        (!differences.is_empty()).then(|| Self {
            arm: arm.to_string(),
            baseline: baseline.to_string(),
            tasks: differences.len(),
            difference,
            interval,
        })
    }
}

/// An arm is compared with itself without the faults, with itself without the ablation, and with the first arm
/// that has the same of both.
fn baselines<'a>(arm: &'a Arm, all: &'a [(Arm, Tasks)]) -> impl Iterator<Item = &'a (Arm, Tasks)> {
    let twins =
        [Arm { faults: Faults::None, ..arm.clone() }, Arm { ablation: Ablation::None, ..arm.clone() }];
    let first = all.iter().find(|(other, _)| (other.faults, other.ablation) == (arm.faults, arm.ablation));
    twins
        .into_iter()
        .filter_map(|twin| all.iter().find(|(other, _)| *other == twin))
        .chain(first)
        .filter(move |(other, _)| other != arm)
}

impl Results {
    /// Without `wall_s`, the episodes' own times are added up.
    pub fn of(tally: &Tally, wall_s: Option<f64>) -> Self {
        let tasks: Vec<_> = tally.arms.iter().flat_map(|(_, tasks)| tasks.values()).collect();
        Self {
            figures: Figures::of(&tasks),
            wall_s: wall_s.unwrap_or_else(|| seconds(&tasks)),
            by_category: Figures::grouped(&tasks, |task| &task.category),
            arms: tally.arms.iter().map(ArmResults::of).collect(),
            paired: tally
                .arms
                .iter()
                .flat_map(|arm| {
                    baselines(&arm.0, &tally.arms).filter_map(|baseline| Paired::of(arm, baseline))
                })
                .collect(),
        }
    }
}
