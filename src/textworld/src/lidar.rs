//! An all-round scanner at the robot's centre.

use crate::{Disc, World};
use bt_agent_robot::{Point, Scan};
use std::f64::consts::{PI, TAU};

const LEAST_RANGE: f32 = 0.05;

#[derive(Clone, Debug)]
pub struct Lidar {
    scan: Scan,
    directions: Vec<Point>,
    /// The beams still travelling, and how far each has come.
    rays: Vec<(usize, Point, f64)>,
}

impl Lidar {
    pub fn new(beams: usize, range: f32) -> Self {
        let angle_increment = TAU / beams as f64;
        let ranges = vec![f32::INFINITY; beams];
        let scan = Scan {
            angle_min: -PI,
            angle_increment,
            range_min: LEAST_RANGE,
            range_max: range,
            ranges,
            ..Scan::default()
        };
        let directions =
            (0..beams).map(|beam| Point::direction(-PI + angle_increment * beam as f64)).collect();
        Self { scan, directions, rays: Vec::new() }
    }

    pub fn latest(&self) -> &Scan {
        &self.scan
    }

    pub fn measure(&mut self, world: &World) -> &Scan {
        self.scan.ranges.fill(f32::INFINITY);
        self.trace_walls(world);
        for disc in &world.obstacles {
            let disc = Disc { centre: world.pose.to_local(disc.centre), ..*disc };
            for (range, direction) in self.scan.ranges.iter_mut().zip(&self.directions) {
                let along = disc.centre.dot(*direction);
                let half_chord = (disc.radius.powi(2) - disc.centre.dot(disc.centre) + along * along).sqrt();
                // A miss makes the root NaN, which fails the comparison.
                if along + half_chord > 0.0 {
                    *range = range.min((along - half_chord) as f32);
                }
            }
        }
        for range in &mut self.scan.ranges {
            match *range {
                near if near < LEAST_RANGE => *range = f32::NEG_INFINITY,
                far if far > self.scan.range_max => *range = f32::INFINITY,
                _ => {}
            }
        }
        &self.scan
    }

    /// Each ray jumps by the clearance where it stands. They advance in rounds, so that the processor can
    /// overlap one ray's look-up with the next one's.
    fn trace_walls(&mut self, world: &World) {
        let terrain = &world.scene().terrain;
        let (Some(map), Some(solid)) = (terrain.map(), terrain.solid()) else { return };
        let (origin, heading) = (world.pose.position, Point::direction(world.pose.yaw));
        let (range, half_cell) = (f64::from(self.scan.range_max), map.resolution / 2.0);
        let first = (solid.at(origin) - half_cell).max(0.0);
        self.rays.clear();
        self.rays.extend(
            self.directions
                .iter()
                .enumerate()
                .map(|(beam, direction)| (beam, direction.rotated(heading), first)),
        );
        while !self.rays.is_empty() {
            let mut kept = 0;
            for index in 0..self.rays.len() {
                let (beam, direction, travelled) = self.rays[index];
                let clearance = solid.at(origin + direction * travelled);
                let has_hit = clearance == 0.0;
                // A jump can end up to half a cell inside a wall.
                self.scan.ranges[beam] =
                    if has_hit { (travelled - half_cell / 2.0) as f32 } else { f32::INFINITY };
                self.rays[kept] = (beam, direction, travelled + clearance);
                kept += usize::from(!has_hit & (travelled + clearance < range));
            }
            self.rays.truncate(kept);
        }
    }
}
