//! A planar range scan, read by REP 117.

use crate::{Point, Pose};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scan {
    /// The scanner in the base frame.
    pub mount: Pose,
    /// Seen from above, its angles run clockwise.
    pub upside_down: bool,
    pub angle_min: f64,
    pub angle_increment: f64,
    pub range_min: f32,
    pub range_max: f32,
    pub ranges: Vec<f32>,
}

/// In the base frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    /// Not wrapped.
    pub bearing: f64,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Hit(Point),
    /// Something is nearer than this point, which is at the scanner's least range.
    TooClose(Point),
    /// Nothing as far as this point, which is at the scanner's greatest range.
    Clear(Point),
    Invalid,
}

impl Scan {
    pub fn is_well_formed(&self) -> bool {
        !self.ranges.is_empty()
            && self.mount.is_finite()
            && self.angle_min.is_finite()
            && self.angle_increment.is_normal()
            && self.range_min >= 0.0
            && self.range_max > self.range_min
    }

    #[inline]
    pub fn beams(&self) -> impl Iterator<Item = Beam> + '_ {
        let sense = if self.upside_down { -1.0 } else { 1.0 };
        let (first, increment) = (self.mount.yaw + sense * self.angle_min, sense * self.angle_increment);
        let (mut next, turn) = (Point::direction(first), Point::direction(increment));
        self.ranges.iter().enumerate().map(move |(index, &range)| {
            let direction = next;
            next = next.rotated(turn);
            let at = |range: f32| self.mount.position + direction * f64::from(range);
            let reading = match range {
                f32::INFINITY => Reading::Clear(at(self.range_max.min(f32::MAX))),
                f32::NEG_INFINITY => Reading::TooClose(at(self.range_min)),
                // Many drivers write zero for a failed beam, even when their least range is zero.
                _ if range > 0.0 && (self.range_min..=self.range_max).contains(&range) => {
                    Reading::Hit(at(range))
                }
                _ => Reading::Invalid,
            };
            Beam { bearing: first + increment * index as f64, reading }
        })
    }

    /// Where it saw something, in the base frame.
    pub fn hits(&self) -> impl Iterator<Item = Point> + '_ {
        self.beams().filter_map(|beam| match beam.reading {
            Reading::Hit(point) | Reading::TooClose(point) => Some(point),
            Reading::Clear(_) | Reading::Invalid => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::FRAC_PI_2;

    #[test]
    fn beams_follow_the_mount_and_rep_117() {
        let scan = Scan {
            mount: Pose::new(0.2, 0.0, 0.0),
            upside_down: true,
            angle_min: FRAC_PI_2,
            angle_increment: 0.1,
            range_min: 0.1,
            range_max: 5.0,
            ranges: vec![1.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN, 0.05, 6.0],
        };
        let readings: Vec<_> = scan.beams().map(|beam| beam.reading).collect();
        assert!(matches!(readings[0], Reading::Hit(point) if point.distance(Point::new(0.2, -1.0)) < 1e-9));
        assert!(matches!(readings[1..3], [Reading::Clear(_), Reading::TooClose(_)]));
        assert_eq!(readings[3..], [Reading::Invalid; 3]);
    }
}
