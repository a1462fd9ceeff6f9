//! Planar geometry, in metres and radians.

use serde::{Deserialize, Serialize};
use std::f64::consts::{PI, TAU};
use std::ops::{Add, Mul, Sub};

/// The same direction, in `[-π, π]`.
#[inline]
pub fn wrap_angle(angle: f64) -> f64 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at `angle`.
    #[inline]
    pub fn direction(angle: f64) -> Self {
        let (y, x) = angle.sin_cos();
        Self { x, y }
    }

    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// Turned by the angle of the unit vector `direction`.
    #[inline]
    pub fn rotated(self, direction: Self) -> Self {
        Self::new(self.x * direction.x - self.y * direction.y, self.x * direction.y + self.y * direction.x)
    }

    /// The inverse of [`Point::rotated`].
    #[inline]
    pub fn unrotated(self, direction: Self) -> Self {
        self.rotated(Self::new(direction.x, -direction.y))
    }
}

/// The point on the floor below a position.
impl From<[f64; 3]> for Point {
    #[inline]
    fn from([x, y, _]: [f64; 3]) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Written in files as `[x, y, yaw]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 3]", into = "[f64; 3]")]
pub struct Pose {
    pub position: Point,
    pub yaw: f64,
}

impl Pose {
    pub const fn new(x: f64, y: f64, yaw: f64) -> Self {
        Self { position: Point::new(x, y), yaw }
    }

    #[inline]
    pub fn is_finite(self) -> bool {
        self.position.x.is_finite() && self.position.y.is_finite() && self.yaw.is_finite()
    }

    /// A point of this pose's own frame, in the frame that the pose is given in.
    #[inline]
    pub fn to_parent(self, point: Point) -> Point {
        self.position + point.rotated(Point::direction(self.yaw))
    }

    /// The inverse of [`Pose::to_parent`].
    #[inline]
    pub fn to_local(self, point: Point) -> Point {
        (point - self.position).unrotated(Point::direction(self.yaw))
    }

    /// Where `velocity` leads in `seconds`, by the midpoint rule.
    #[inline]
    pub fn advanced(self, velocity: Velocity, seconds: f64) -> Self {
        let turn = velocity.turn * seconds;
        let step = (velocity.linear() * seconds).rotated(Point::direction(self.yaw + turn / 2.0));
        Self { position: self.position + step, yaw: wrap_angle(self.yaw + turn) }
    }
}

impl From<[f64; 3]> for Pose {
    fn from([x, y, yaw]: [f64; 3]) -> Self {
        Self::new(x, y, yaw)
    }
}

impl From<Pose> for [f64; 3] {
    fn from(pose: Pose) -> Self {
        [pose.position.x, pose.position.y, pose.yaw]
    }
}

/// In the base frame: metres a second ahead and to the left, radians a second anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Velocity {
    pub forward: f64,
    pub sideways: f64,
    pub turn: f64,
}

impl Velocity {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    #[inline]
    pub const fn new(forward: f64, sideways: f64, turn: f64) -> Self {
        Self { forward, sideways, turn }
    }

    #[inline]
    pub fn linear(self) -> Point {
        Point::new(self.forward, self.sideways)
    }

    #[inline]
    pub fn is_finite(self) -> bool {
        self.forward.is_finite() && self.sideways.is_finite() && self.turn.is_finite()
    }

    /// Along the same arc, `factor` times as fast.
    #[inline]
    pub fn scaled(self, factor: f64) -> Self {
        Self::new(self.forward * factor, self.sideways * factor, self.turn * factor)
    }
}

/// A rectangle centred on the base frame, with its length along the heading.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Footprint {
    pub length: f64,
    pub width: f64,
}

impl Footprint {
    /// The front left corner.
    #[inline]
    pub fn corner(self) -> Point {
        Point::new(self.length / 2.0, self.width / 2.0)
    }

    /// Of the circle swept by a turn in place.
    #[inline]
    pub fn radius(self) -> f64 {
        self.corner().length()
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.x.abs() < self.length / 2.0 && point.y.abs() < self.width / 2.0
    }

    /// From the outline to a point in the base frame; negative inside.
    #[inline]
    pub fn distance(self, point: Point) -> f64 {
        let beyond = Point::new(point.x.abs(), point.y.abs()) - self.corner();
        Point::new(beyond.x.max(0.0), beyond.y.max(0.0)).length() + beyond.x.max(beyond.y).min(0.0)
    }

    /// Where the ray from the centre along the unit vector `direction` crosses the outline.
    pub fn edge(self, direction: Point) -> Point {
        let corner = self.corner();
        direction * (corner.x / direction.x.abs()).min(corner.y / direction.y.abs())
    }

    /// Points around the outline, corners included, no more than `spacing` apart.
    pub fn outline(self, spacing: f64) -> Vec<Point> {
        let Point { x, y } = self.corner();
        let corners = [Point::new(x, y), Point::new(-x, y), Point::new(-x, -y), Point::new(x, -y)];
        let mut points = corners.to_vec();
        for (index, &from) in corners.iter().enumerate() {
            let side = corners[(index + 1) % 4] - from;
            let count = (side.length() / spacing).ceil() as usize;
            points.extend((1..count).map(|step| from + side * (step as f64 / count as f64)));
        }
        points
    }

    /// A bound on the speed of its fastest point.
    #[inline]
    pub fn speed(self, velocity: Velocity) -> f64 {
        velocity.linear().length() + velocity.turn.abs() * self.radius()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_convert_both_ways() {
        let pose = Pose::new(1.0, 2.0, PI / 2.0);
        assert!(pose.to_parent(Point::new(1.0, 0.0)).distance(Point::new(1.0, 3.0)) < 1e-9);
        assert!(pose.to_local(Point::new(1.0, 3.0)).distance(Point::new(1.0, 0.0)) < 1e-9);
        assert!((wrap_angle(-3.5 * PI) - PI / 2.0).abs() < 1e-9);
    }

    #[test]
    fn footprint_distance_is_signed() {
        let footprint = Footprint { length: 0.8, width: 0.4 };
        for (x, y, expected) in [(1.0, 0.0, 0.6), (0.7, -0.6, 0.5), (0.3, 0.0, -0.1), (0.0, 0.0, -0.2)] {
            assert!((footprint.distance(Point::new(x, y)) - expected).abs() < 1e-9);
        }
        assert!(footprint.outline(0.1).iter().all(|&point| footprint.distance(point).abs() < 1e-9));
        assert!(footprint.distance(footprint.edge(Point::direction(2.0))).abs() < 1e-9);
    }
}
