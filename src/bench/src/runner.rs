//! Runs the episodes of a suite on several workers.

use crate::episode::Stopwatch;
use crate::{Arm, Episode, Folder, ModelFactory, Suite, Tally, TaskSpec};
use std::str::FromStr;
use std::sync::{Mutex, PoisonError, mpsc};

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = text
            .split_once('/')
            .and_then(|(index, count)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? }));
        parsed.filter(|shard| (1..=shard.count).contains(&shard.index)).ok_or("write I/N, with I from 1 to N")
    }
}

pub struct Run<'a> {
    pub suite: &'a Suite,
    pub arms: &'a [Arm],
    /// Needed if any arm's agent uses a model.
    pub models: Option<&'a ModelFactory<'a>>,
    pub seeds: u64,
    pub workers: usize,
    pub shard: Shard,
    /// The most that one free-text reply may hold.
    pub max_tokens: usize,
}

impl Run<'_> {
    /// Arm by arm, which keeps a model's cached prompt in use, then scene by scene.
    fn plan(&self) -> impl Iterator<Item = (&Arm, &TaskSpec, u64)> + Send {
        let Shard { index, count } = self.shard;
        let tasks: Vec<_> = self
            .suite
            .by_scene()
            .flatten()
            .filter(|(place, _)| place % count == index - 1)
            .map(|(_, task)| task)
            .collect();
        let seeds = self.seeds;
        self.arms.iter().flat_map(move |arm| {
            tasks.clone().into_iter().flat_map(move |task| (0..seeds).map(move |seed| (arm, task, seed)))
        })
    }

    pub fn episodes(&self) -> usize {
        self.plan().count()
    }

    /// With a `folder`, each episode is written there as it ends, and those already there are not run again.
    /// `progress` is called once for each episode.
    pub fn run(&self, mut folder: Option<&mut Folder>, progress: &mut dyn FnMut()) -> Result<Tally, String> {
        let mut tally = Tally::new(self.arms);
        if let Some(folder) = &folder {
            folder.each_episode(&mut |episode| {
                let is_other_version =
                    episode.suite == self.suite.name && episode.fingerprint != self.suite.fingerprint;
                if is_other_version {
                    return Err(format!(
                        "it holds results for another version of the suite {}; use a new folder",
                        episode.suite
                    ));
                }
                tally.add(&episode);
                Ok(())
            })?;
        }
        let earlier = std::mem::replace(&mut tally, Tally::new(self.arms));
        for (arm, task, seed) in self.plan() {
            if tally.copy_from(&earlier, (&self.suite.fingerprint, arm, &task.id, seed)) {
                progress();
            }
        }

        let is_new = |&(arm, task, seed): &(&Arm, &TaskSpec, u64)| {
            !earlier.has((&self.suite.fingerprint, arm, &task.id, seed))
        };
        let queue = Mutex::new(self.plan().filter(is_new));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        std::thread::scope(|scope| {
            // Bounded, so that a slow disk holds the workers up and does not fill memory.
            let (sender, finished) = mpsc::sync_channel(64);
            for _ in 0..self.workers {
                let (sender, next) = (sender.clone(), &next);
                scope.spawn(move || {
                    let mut model = None;
                    while let Some((arm, task, seed)) = next() {
                        if sender.send(self.episode(&mut model, arm, task, seed)).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            for episode in finished {
                let episode = episode?;
                folder.as_mut().map_or(Ok(()), |folder| folder.append(&episode))?;
                tally.add(&episode);
                progress();
            }
            Ok(tally)
        })
    }

    fn episode(
        &self,
        model: &mut Option<Stopwatch>,
        arm: &Arm,
        task: &TaskSpec,
        seed: u64,
    ) -> Result<Episode, String> {
        if let Some(models) = self.models.filter(|_| model.is_none() && arm.agent.uses_model()) {
            *model = Some(Stopwatch::new(models()?));
        }
        let episode = Episode::run(self.suite, task, arm, seed, model.as_mut(), self.max_tokens)?;
        Ok(Episode { seconds: episode.seconds / self.workers as f64, ..episode })
    }
}
