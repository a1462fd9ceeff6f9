//! Scene files: a map and the objects on it.

use crate::{Map, Terrain};
use bt_agent_robot::input::{self, InputError};
use bt_agent_robot::{Point, Pose};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MAX_OBJECTS: usize = 30_000;
const MAX_NAME: usize = 120;
const MAX_TEXT: usize = 500;
const MAX_COORDINATE: f64 = 1e7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub format: u32,
    #[serde(default)]
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keepout_mask: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed_mask: Option<PathBuf>,
    #[serde(default)]
    pub start: Pose,
    pub objects: Vec<Object>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub id: String,
    pub label: String,
    pub position: [f64; 3],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attributes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// The id of what it rests on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub support: Option<String>,
    /// Whether the agent knows of it before looking.
    #[serde(default = "yes", skip_serializing_if = "Clone::clone")]
    pub mapped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pressable: bool,
    /// The panels that open it, when pressed one straight after another in this order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened_by: Vec<String>,
    /// The id of a container that hides it until opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inside: Option<String>,
}

impl SceneFile {
    pub fn save(&self, file: &Path) -> Result<(), InputError> {
        input::write_yaml(file, self)
    }
}

fn yes() -> bool {
    true
}

impl Object {
    pub fn new(id: impl Into<String>, label: impl Into<String>, position: [f64; 3]) -> Self {
        Self {
            id: id.into(),
            label: label.into(),
            position,
            attributes: Vec::new(),
            room: None,
            support: None,
            mapped: true,
            text: None,
            pressable: false,
            opened_by: Vec::new(),
            inside: None,
        }
    }

    pub fn point(&self) -> Point {
        self.position.into()
    }

    /// Ids stand unquoted in a model's calls, so they hold nothing that could be read as syntax.
    pub fn is_valid_id(id: &str) -> bool {
        (1..=MAX_NAME).contains(&id.len())
            && id.chars().all(|letter| letter.is_alphanumeric() || "_-.".contains(letter))
    }

    pub(crate) fn is_valid_position(position: [f64; 3]) -> bool {
        position.iter().all(|value| value.abs() <= MAX_COORDINATE)
    }

    fn check(&self, by_id: &HashMap<&str, &Self>) -> Result<(), String> {
        if !Self::is_valid_id(&self.id) {
            return Err(format!("id: use 1 to {MAX_NAME} letters, digits, `_`, `-` or `.`"));
        }
        if !Self::is_valid_position(self.position) {
            return Err(format!("position: each number must be finite and within {MAX_COORDINATE} m"));
        }
        let attributes = self.attributes.iter().map(|attribute| ("attributes", attribute));
        for (key, name) in [("label", &self.label)]
            .into_iter()
            .chain(self.room.iter().map(|room| ("room", room)))
            .chain(attributes)
        {
            if name.trim().is_empty() || name.chars().count() > MAX_NAME || name.contains(['\n', '\r']) {
                return Err(format!("{key}: it must be one line of 1 to {MAX_NAME} characters"));
            }
        }
        if self.text.as_ref().is_some_and(|text| text.chars().count() > MAX_TEXT) {
            return Err(format!("text: longer than the limit of {MAX_TEXT} characters"));
        }
        let other = |key: &str, id: &String| match by_id.get(id.as_str()) {
            Some(_) if *id == self.id => Err(format!("{key}: an object cannot name itself")),
            Some(object) => Ok(*object),
            None => Err(format!(
                "{key}: no object has the id {id}{}",
                input::suggestion(id, by_id.keys().copied())
            )),
        };
        if let Some(id) = &self.support {
            other("support", id)?;
        }
        for id in &self.opened_by {
            if !other("opened_by", id)?.pressable {
                return Err(format!("opened_by: {id} is not pressable"));
            }
        }
        match &self.inside {
            Some(id) if other("inside", id)?.opened_by.is_empty() => {
                Err(format!("inside: {id} has no opened_by"))
            }
            _ => Ok(()),
        }
    }
}

/// A checked scene. It holds ground truth, so the agent gets only a [`crate::Memory`] made from it.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub name: String,
    pub start: Pose,
    pub objects: Vec<Object>,
    pub terrain: Arc<Terrain>,
    pub warnings: Vec<String>,
}

impl Scene {
    pub fn load(file: &Path) -> Result<Self, InputError> {
        let written: SceneFile = input::read_yaml(file)?;
        input::check_format(file, written.format)?;
        let refuse = |cause: String| InputError::new(file, cause);
        check_objects(&written.objects).map_err(refuse)?;
        if !Object::is_valid_position(written.start.into()) {
            return Err(refuse("start: it must be three finite numbers".into()));
        }

        let load = |key: &str, path: &Option<PathBuf>| {
            let load = |path: &PathBuf| {
                Map::load(&input::beside(file, path)).map_err(|error| refuse(format!("{key}: {error}")))
            };
            path.as_ref().map(load).transpose()
        };
        let mut map = load("map", &written.map)?;
        let mut warnings = map.as_mut().map(|map| std::mem::take(&mut map.warnings)).unwrap_or_default();
        if let Some(Map { grid, .. }) = &map {
            let outside = written.objects.iter().filter(|object| grid.at(object.point()).is_none());
            warnings.extend(
                outside
                    .take(20)
                    .map(|object| format!("{}: {} is outside the map", file.display(), object.id)),
            );
        }
        let [map, keepout_mask, speed_mask] =
            [map, load("keepout_mask", &written.keepout_mask)?, load("speed_mask", &written.speed_mask)?]
                .map(|map| map.map(|map| map.grid));
        let terrain = Arc::new(Terrain::new(map, keepout_mask, speed_mask));
        Ok(Self { name: written.name, start: written.start, objects: written.objects, terrain, warnings })
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.objects.iter().position(|object| object.id == id)
    }
}

fn check_objects(objects: &[Object]) -> Result<(), String> {
    if objects.len() > MAX_OBJECTS {
        return Err(format!("objects: {} is more than the limit of {MAX_OBJECTS}", objects.len()));
    }
    let place = |index: usize| format!("object {} ({})", index + 1, objects[index].id);
    let mut by_id = HashMap::new();
    for (index, object) in objects.iter().enumerate() {
        if by_id.insert(object.id.as_str(), object).is_some() {
            return Err(format!("{}: id: a duplicate of an earlier object's", place(index)));
        }
    }
    let check = |(index, object): (usize, &Object)| {
        object.check(&by_id).map_err(|cause| format!("{}: {cause}", place(index)))
    };
    objects.iter().enumerate().try_for_each(check)
}
