//! The latest scan, as points that the footprint must keep away from.

use crate::Feed;
use bt_agent_robot::{Footprint, Point, Reading, Scan, ScanProfile};
use std::f64::consts::TAU;
use std::time::Duration;

const SECTORS: usize = 24;
const SECTOR: f64 = TAU / SECTORS as f64;
/// Of a sector's angle that valid beams must cover for it to count as seen.
const SEEN_SHARE: f64 = 0.5;
/// Whatever cannot be seen is taken to stand this far from the outline.
const UNSEEN_GAP: f64 = 0.03;

#[derive(Clone, Debug)]
pub struct Surroundings {
    footprint: Footprint,
    self_mask: Footprint,
    timeout: Duration,
    /// The footprint, grown by [`UNSEEN_GAP`].
    halo: Footprint,
    assumed_clear: [bool; SECTORS],
    /// How old a scan was on arrival; `None` is a malformed one.
    pub feed: Feed<Option<Duration>>,
    /// In the base frame.
    pub hits: Vec<Point>,
    /// Stand-ins for what may be where the scan does not reach.
    pub unseen: Vec<Point>,
}

fn sector_of(bearing: f64) -> usize {
    ((bearing / SECTOR).floor() as i64).rem_euclid(SECTORS as i64) as usize
}

impl Surroundings {
    pub fn new(profile: &ScanProfile, footprint: Footprint) -> Self {
        let assumed_clear = std::array::from_fn(|sector| {
            let middle = (sector as f64 + 0.5) * SECTOR;
            profile.assume_clear.iter().any(|[from, to]| {
                // A span may cross the place where angles wrap, or be the whole circle.
                let span = to - from;
                (middle - from).rem_euclid(TAU) <= span.max(span.rem_euclid(TAU))
            })
        });
        let grown = |size: f64| size + 2.0 * UNSEEN_GAP;
        let halo = Footprint { length: grown(footprint.length), width: grown(footprint.width) };
        let timeout = Duration::from_secs_f64(profile.timeout);
        Self {
            footprint,
            self_mask: profile.self_mask,
            timeout,
            halo,
            assumed_clear,
            feed: Feed::new(timeout),
            hits: Vec::new(),
            unseen: Vec::new(),
        }
    }

    pub fn hear(&mut self, now: Duration, stamp: Duration, delay: Duration, scan: &Scan) {
        // A longer delay is more likely skew between two clocks, which must not stop the robot for good.
        let delay = scan.is_well_formed().then_some(delay.min(self.timeout));
        if !self.feed.offer(now, stamp, delay) {
            return;
        }
        self.hits.clear();
        self.unseen.clear();
        let mut covered = [0.0; SECTORS];
        for beam in scan.beams() {
            let sector = sector_of(beam.bearing);
            match beam.reading {
                Reading::Invalid => continue,
                Reading::Hit(point) if self.self_mask.contains(point) => continue,
                Reading::TooClose(point) if self.halo.contains(point) && self.assumed_clear[sector] => {}
                // It could be anywhere short of the least range, right up to the robot.
                Reading::TooClose(point) => self.hits.push(self.stand_in(point.angle())),
                // A point within the outline can slide along it without coming any nearer.
                Reading::Hit(point) | Reading::Clear(point) if self.footprint.contains(point) => {
                    self.hits.extend([point, self.stand_in(point.angle())])
                }
                Reading::Hit(point) | Reading::Clear(point) => self.hits.push(point),
            }
            covered[sector] += scan.angle_increment.abs();
        }
        for (sector, covered) in covered.into_iter().enumerate() {
            let is_seen = covered >= SEEN_SHARE * SECTOR || self.assumed_clear[sector];
            if !is_seen {
                self.unseen
                    .extend([0.0, 0.5, 1.0].map(|part| self.stand_in((sector as f64 + part) * SECTOR)));
            }
        }
    }

    /// For something on this bearing whose distance is not known.
    fn stand_in(&self, bearing: f64) -> Point {
        self.halo.edge(Point::direction(bearing))
    }

    /// `None` unless the scan is fresh and well formed.
    pub fn age(&self, now: Duration) -> Option<Duration> {
        Some((*self.feed.fresh(now)?)? + now.saturating_sub(self.feed.latest()?.at))
    }
}
