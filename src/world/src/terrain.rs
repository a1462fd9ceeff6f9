//! The floor of a scene: its map, and the masks that restrict motion on it.

use crate::sight::{Sight, without_hollows};
use crate::{Clearance, FREE, Grid, Outside, UNKNOWN};
use bt_agent_robot::Point;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::OnceLock;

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
    without_hollows: OnceLock<Grid<i8>>,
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

    /// Whether the map lets `viewer` see `object`.
    pub fn in_sight(&self, viewer: Point, object: Point) -> bool {
        let (Some(map), Some(solid)) = (&self.map, self.solid()) else { return true };
        Sight { map: self.without_hollows.get_or_init(|| without_hollows(map)), solid }
            .is_clear(viewer, object)
    }
}
