//! Any number of furnished homes and works, each decided by its seed.

mod catalogue;
mod floor_plan;
mod furnish;

use bt_agent_robot::{InputError, Pose};
use bt_agent_world::{Grid, Map, Object, Scene, SceneFile, Terrain};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Home,
    Works,
}

#[derive(Clone, Debug)]
pub struct Site {
    pub name: String,
    pub map: Grid<i8>,
    pub start: Pose,
    pub objects: Vec<Object>,
    /// A room with no door, whose objects are on the map but cannot be reached.
    pub sealed_room: Option<String>,
}

impl Site {
    /// Four or six rooms, with furniture, things on it that may be unmapped, signs, floor panels, and often a
    /// container that the panels open.
    pub fn generate(setting: Setting, seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let mut plan = floor_plan::FloorPlan::new(&mut random);
        let (objects, names) = furnish::furnish(&mut plan, setting, &mut random);
        let centre = plan.rooms[0].centre();
        Self {
            name: format!("{}_{seed}", if setting == Setting::Home { "home" } else { "works" }),
            start: Pose::new(centre.x, centre.y, f64::from(random.random_range(-3..=3))),
            objects,
            sealed_room: plan.sealed.map(|room| names[room].into()),
            map: plan.map,
        }
    }

    pub fn scene(&self) -> Scene {
        let terrain = Arc::new(Terrain::new(Some(self.map.clone()), None, None));
        Scene {
            name: self.name.clone(),
            start: self.start,
            objects: self.objects.clone(),
            terrain,
            warnings: Vec::new(),
        }
    }

    /// Writes `NAME.yaml`, with its map beside it.
    pub fn save(&self, folder: &Path) -> Result<(), InputError> {
        let map = format!("{}_map.yaml", self.name);
        Map::save(&self.map, &folder.join(&map))?;
        let (name, objects) = (self.name.clone(), self.objects.clone());
        let file = SceneFile {
            format: 1,
            name,
            map: Some(map.into()),
            start: self.start,
            objects,
            ..SceneFile::default()
        };
        file.save(&folder.join(format!("{}.yaml", self.name)))
    }
}
