//! Scenes, maps, what the robot knows of them, and route planning.

mod clearance;
mod grid;
mod map;
mod memory;
mod plan;
mod scene;
mod search;
mod sight;
mod terrain;

pub use clearance::{Clearance, Outside};
pub use grid::Grid;
pub use map::{CellCounts, FREE, Map, OCCUPIED, UNKNOWN};
pub use memory::{Known, Memory};
pub use plan::{Goal, Leg, NoRoute, Planner, Route, VIEW_DISTANCE, VIEWPOINTS, viewpoint_at};
pub use scene::{Object, Scene, SceneFile};
pub use search::{Match, similar_words, words};
pub use terrain::Terrain;
