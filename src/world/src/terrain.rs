//! The floor of a scene: its map, and the masks that restrict motion on it.

use crate::{Clearance, FREE, Grid, Outside, UNKNOWN};
use bt_agent_robot::Point;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

/// Occupied cells this much deeper than the thinnest way out still count as an object's own furniture.
const FURNITURE_SLACK: f64 = 0.5;
const FURNITURE_DEPTH: f64 = 1.5;

/// Without a map it is open floor. Distance fields are computed on first use.
#[derive(Debug, Default)]
pub struct Terrain {
    map: Option<Grid<i8>>,
    keepout: Option<Clearance>,
    speed_mask: Option<Grid<i8>>,
    masks: u64,
    not_free: OnceLock<Clearance>,
    unknown: OnceLock<Clearance>,
    solid: OnceLock<Clearance>,
}

impl Terrain {
    pub fn new(map: Option<Grid<i8>>, keepout_mask: Option<Grid<i8>>, speed_mask: Option<Grid<i8>>) -> Self {
        let mut hasher = DefaultHasher::new();
        for mask in [&keepout_mask, &speed_mask] {
            let place = |grid: &Grid<i8>| <[f64; 3]>::from(grid.origin()).map(f64::to_bits);
            mask.as_ref()
                .map(|grid| (&grid.cells, grid.width, grid.resolution.to_bits(), place(grid)))
                .hash(&mut hasher);
        }
        let masks = if keepout_mask.is_some() || speed_mask.is_some() { hasher.finish() | 1 } else { 0 };
        let keepout = keepout_mask.map(|mask| Clearance::new(&mask, |cell| cell > FREE, Outside::Free));
        Self { map, keepout, speed_mask, masks, ..Self::default() }
    }

    pub fn map(&self) -> Option<&Grid<i8>> {
        self.map.as_ref()
    }

    /// Equal for equal masks, and 0 without any.
    pub fn masks_fingerprint(&self) -> u64 {
        self.masks
    }

    fn field<'a>(
        &'a self,
        slot: &'a OnceLock<Clearance>,
        is_blocked: fn(i8) -> bool,
        outside: Outside,
    ) -> Option<&'a Clearance> {
        self.map.as_ref().map(|map| slot.get_or_init(|| Clearance::new(map, is_blocked, outside)))
    }

    /// Everything that a route must keep away from.
    pub fn obstacles(&self) -> impl Iterator<Item = &Clearance> {
        self.field(&self.not_free, |cell| cell != FREE, Outside::Blocked).into_iter().chain(&self.keepout)
    }

    /// Ground that may look clear to a scanner and yet must not be entered.
    pub fn forbidden(&self) -> impl Iterator<Item = &Clearance> {
        self.field(&self.unknown, |cell| cell == UNKNOWN, Outside::Blocked).into_iter().chain(&self.keepout)
    }

    /// The same, less what is surely farther than `reach` from `point`.
    pub fn forbidden_near(&self, point: Point, reach: f64) -> impl Iterator<Item = &Clearance> {
        let slack = move |field: &Clearance| 2.0 * field.resolution() + 0.1;
        self.forbidden().filter(move |field| field.at(point) <= reach + slack(field))
    }

    /// What a scanner would hit.
    pub fn solid(&self) -> Option<&Clearance> {
        self.field(&self.solid, |cell| cell > FREE, Outside::Free)
    }

    /// The share of full speed allowed here. As in Nav2's speed filter, cells are percentages and 0 is no limit.
    pub fn speed_share(&self, point: Point) -> f64 {
        let percent = self.speed_mask.as_ref().and_then(|mask| mask.at(point)).filter(|&percent| percent > 0);
        percent.map_or(1.0, |percent| f64::from(percent) / 100.0)
    }

    /// Whether the map lets `viewer` see `object`. A flat map cannot tell a table from a wall, so the cells
    /// that the object stands in are taken for its furniture and seen over. All others block the view.
    pub fn in_sight(&self, viewer: Point, object: Point) -> bool {
        let (Some(map), Some(solid)) = (&self.map, self.solid()) else { return true };
        let length = viewer.distance(object);
        let direction = (viewer - object) * length.max(1e-9).recip();
        let step = map.resolution / 2.0;
        let depth_along = |direction: Point, limit: f64| {
            let is_furniture = |depth: &f64| {
                *depth < limit && map.at(object + direction * *depth).is_some_and(|cell| cell != FREE)
            };
            (0..)
                .map(|count| f64::from(count) * step)
                .take_while(is_furniture)
                .last()
                .map_or(0.0, |depth| depth + step)
        };
        let mut travelled = depth_along(direction, length.min(FURNITURE_DEPTH + FURNITURE_SLACK));
        if travelled > FURNITURE_SLACK {
            let ways_out = (0..8).map(|eighth| {
                Point::direction(f64::from(eighth) * std::f64::consts::FRAC_PI_4).rotated(map.axis())
            });
            if travelled
                > ways_out.fold(FURNITURE_DEPTH, |thinnest, way| depth_along(way, thinnest).min(thinnest))
                    + FURNITURE_SLACK
            {
                return false;
            }
        }
        while travelled < length {
            let clearance = solid.at(object + direction * travelled);
            if clearance == 0.0 && map.at(object + direction * travelled).is_some_and(|cell| cell > FREE) {
                return false;
            }
            travelled += (clearance - map.resolution).max(step);
        }
        true
    }
}
