//! A folder with `tasks.yaml`.

use crate::grader::tokens;
use bt_agent_actor::check_instruction;
use bt_agent_robot::input::{self, InputError};
use bt_agent_robot::{Pose, Profile};
use bt_agent_textworld::World;
use bt_agent_world::Scene;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

const DEFAULT_CALLS: usize = 20;
const MAX_CALLS: usize = 1000;
/// Episodes run scene by scene, so memory does not grow with the suite.
const SCENES_KEPT: usize = 12;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SuiteFile {
    format: u32,
    tasks: Vec<TaskSpec>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskSpec {
    pub id: String,
    #[serde(default = "uncategorised")]
    pub category: String,
    pub scene: PathBuf,
    /// In place of the scene's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Pose>,
    pub instruction: String,
    #[serde(default)]
    pub ordered: bool,
    pub goal: Vec<GoalEntry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_calls: Option<usize>,
}

fn uncategorised() -> String {
    "other".into()
}

/// A list means any one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenEntry", into = "WrittenEntry")]
pub enum GoalEntry {
    Visit(Vec<String>),
    Capture(Vec<String>),
    Press(Vec<String>),
    Report { accept: Vec<String>, reject: Vec<String> },
    Infeasible,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct WrittenEntry {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    visit: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    capture: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    press: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    report: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reject: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    infeasible: bool,
}

impl TryFrom<WrittenEntry> for GoalEntry {
    type Error = &'static str;

    fn try_from(
        WrittenEntry { visit, capture, press, report, reject, infeasible }: WrittenEntry,
    ) -> Result<Self, Self::Error> {
        if report.iter().chain(&reject).any(|text| tokens(text).is_empty()) {
            return Err("a text under report or reject has no words");
        }
        match [&visit, &capture, &press, &report, &reject].map(|list| !list.is_empty()) {
            [true, false, false, false, false] if !infeasible => Ok(Self::Visit(visit)),
            [false, true, false, false, false] if !infeasible => Ok(Self::Capture(capture)),
            [false, false, true, false, false] if !infeasible => Ok(Self::Press(press)),
            [false, false, false, true, _] if !infeasible => Ok(Self::Report { accept: report, reject }),
            [false, false, false, false, false] if infeasible => Ok(Self::Infeasible),
            _ => Err(
                "a goal entry is exactly one of visit, capture, press, report (with any reject) and `infeasible: true`; no list may be empty",
            ),
        }
    }
}

impl From<GoalEntry> for WrittenEntry {
    fn from(entry: GoalEntry) -> Self {
        match entry {
            GoalEntry::Visit(visit) => Self { visit, ..Self::default() },
            GoalEntry::Capture(capture) => Self { capture, ..Self::default() },
            GoalEntry::Press(press) => Self { press, ..Self::default() },
            GoalEntry::Report { accept, reject } => Self { report: accept, reject, ..Self::default() },
            GoalEntry::Infeasible => Self { infeasible: true, ..Self::default() },
        }
    }
}

impl TaskSpec {
    pub fn calls(&self) -> usize {
        self.max_calls.unwrap_or(DEFAULT_CALLS)
    }

    pub fn is_infeasible(&self) -> bool {
        self.goal.contains(&GoalEntry::Infeasible)
    }

    fn check(&self, scene: &Arc<Scene>, profile: &Profile) -> Result<(), String> {
        check_instruction(&self.instruction)?;
        if self.goal.is_empty() {
            return Err("goal: it is empty, so doing nothing would pass".into());
        }
        if !(1..=MAX_CALLS).contains(&self.calls()) {
            return Err(format!("max_calls: it must be from 1 to {MAX_CALLS}"));
        }
        for entry in &self.goal {
            let (GoalEntry::Visit(ids) | GoalEntry::Capture(ids) | GoalEntry::Press(ids)) = entry else {
                continue;
            };
            if let Some(id) = ids.iter().find(|id| scene.index_of(id).is_none()) {
                let hint = input::suggestion(id, scene.objects.iter().map(|object| object.id.as_str()));
                return Err(format!("goal: {} has no object {id}{hint}", self.scene.display()));
            }
        }
        World::new(scene.clone(), self.start.unwrap_or(scene.start), profile).map(drop)
    }
}

#[derive(Debug)]
pub struct Suite {
    pub name: String,
    /// Of what the tasks and scenes mean, however their files are laid out.
    pub fingerprint: String,
    pub tasks: Vec<TaskSpec>,
    pub warnings: Vec<String>,
    file: PathBuf,
    recent: Mutex<VecDeque<(PathBuf, Arc<Scene>)>>,
}

impl Suite {
    /// `path` is the folder or its `tasks.yaml`. An error lists every fault found.
    pub fn load(path: &Path) -> Result<Self, Vec<InputError>> {
        let file = if path.is_dir() { path.join("tasks.yaml") } else { path.to_owned() };
        let SuiteFile { format, tasks } = input::read_yaml(&file).map_err(|error| vec![error])?;
        input::check_format(&file, format).map_err(|error| vec![error])?;
        let folder = std::fs::canonicalize(&file)
            .ok()
            .and_then(|file| Some(file.parent()?.file_name()?.display().to_string()));
        let mut suite = Self {
            name: folder.unwrap_or_default(),
            fingerprint: String::new(),
            tasks,
            warnings: Vec::new(),
            file,
            recent: Mutex::default(),
        };

        let (mut errors, mut warnings, mut ids) = (Vec::new(), Vec::new(), HashSet::new());
        if suite.tasks.is_empty() {
            errors.push(InputError::new(&suite.file, "tasks: there are none"));
        }
        let mut digest = Sha256::new_with_prefix(serde_json::to_vec(&suite.tasks).unwrap_or_default());
        let profile = Profile::generic();
        for tasks in suite.by_scene() {
            let Ok(scene) = suite.scene(tasks[0].1).map_err(|error| errors.push(error)) else { continue };
            warnings.extend(scene.warnings.iter().cloned());
            digest.update(serde_json::to_vec(&(&scene.objects, scene.start)).unwrap_or_default());
            digest.update(
                scene
                    .terrain
                    .map()
                    .iter()
                    .flat_map(|map| &map.cells)
                    .map(|&cell| cell as u8)
                    .collect::<Vec<u8>>(),
            );
            for (_, task) in tasks {
                let checked = if ids.insert(&task.id) {
                    task.check(&scene, &profile)
                } else {
                    Err("id: a duplicate of another task's".into())
                };
                errors.extend(checked.err().map(|cause| suite.error(task, cause)));
            }
        }
        (suite.fingerprint, suite.warnings) = (format!("{:016x}", leading_bits(digest)), warnings);
        if errors.is_empty() { Ok(suite) } else { Err(errors) }
    }

    pub fn save(folder: &Path, tasks: Vec<TaskSpec>) -> Result<(), InputError> {
        input::write_yaml(&folder.join("tasks.yaml"), &SuiteFile { format: 1, tasks })
    }

    pub fn error(&self, task: &TaskSpec, cause: impl std::fmt::Display) -> InputError {
        InputError::new(&self.file, format!("task {}: {cause}", task.id))
    }

    /// The tasks of each scene, with their places in the file.
    pub fn by_scene(&self) -> impl Iterator<Item = Vec<(usize, &TaskSpec)>> {
        let mut groups: BTreeMap<&Path, Vec<_>> = BTreeMap::new();
        self.tasks
            .iter()
            .enumerate()
            .for_each(|(index, task)| groups.entry(&task.scene).or_default().push((index, task)));
        groups.into_values()
    }

    pub fn scene(&self, task: &TaskSpec) -> Result<Arc<Scene>, InputError> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, scene)) = recent.iter().find(|(path, _)| *path == task.scene) {
            return Ok(scene.clone());
        }
        let scene = Arc::new(Scene::load(&input::beside(&self.file, &task.scene))?);
        recent.push_front((task.scene.clone(), scene.clone()));
        recent.truncate(SCENES_KEPT);
        Ok(scene)
    }
}

pub(crate) fn leading_bits(digest: Sha256) -> u64 {
    digest.finalize().iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}
