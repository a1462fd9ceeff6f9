//! An all-round scanner at the robot's centre.

use crate::{Disc, World};
use bt_agent_robot::{Point, Scan};
use std::f64::consts::{PI, TAU};

const LEAST_RANGE: f32 = 0.05;

#[derive(Clone, Debug)]
pub struct Lidar {
    scan: Scan,
    directions: Vec<Point>,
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
        Self { scan, directions }
    }

    pub fn latest(&self) -> &Scan {
        &self.scan
    }

    pub fn measure(&mut self, world: &World) -> &Scan {
        self.scan.ranges.fill(f32::INFINITY);
        if let Some(solid) = world.scene().terrain.solid() {
            solid.cast(world.pose, &self.directions, self.scan.range_max, &mut self.scan.ranges);
        }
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
}
