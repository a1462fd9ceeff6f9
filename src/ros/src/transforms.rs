//! The TF tree, at its newest: one transform for each frame, without history or interpolation.

use crate::convert::isometry;
use crate::since_origin;
use nalgebra::Isometry3;
use r2r::tf2_msgs::msg::TFMessage;
use std::collections::HashMap;
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    pub transform: Isometry3<f64>,
    /// Of the oldest moving link, so it advances only while they all do. `None` if every link is static.
    pub stamp: Option<Duration>,
}

impl Placement {
    fn then(self, inner: Self) -> Self {
        Self {
            transform: self.transform * inner.transform,
            stamp: self.stamp.into_iter().chain(inner.stamp).min(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Transforms {
    /// Each frame's parent, and its place in it.
    links: HashMap<String, (String, Placement)>,
}

/// As in tf2, a leading slash is no part of a frame's name.
fn bare(frame: &str) -> &str {
    frame.trim_start_matches('/')
}

impl Transforms {
    pub fn insert(&mut self, message: &TFMessage, is_static: bool) {
        for link in &message.transforms {
            let stamp = (!is_static).then(|| since_origin(&link.header.stamp));
            let placement = Placement { transform: isometry(&link.transform), stamp };
            self.links.insert(
                bare(&link.child_frame_id).to_owned(),
                (bare(&link.header.frame_id).to_owned(), placement),
            );
        }
    }

    /// Where `frame` is in `reference`, or a sentence on why TF cannot say.
    pub fn lookup(&self, frame: &str, reference: &str) -> Result<Placement, String> {
        let shared_ancestor = self.ancestors(frame).find_map(|(ancestor, frame)| {
            let (_, reference) = self.ancestors(reference).find(|(other, _)| *other == ancestor)?;
            Some(Placement { transform: reference.transform.inverse(), ..reference }.then(frame))
        });
        shared_ancestor.ok_or_else(|| {
            let root = |frame| self.ancestors(frame).last().map_or(frame, |(root, _)| root);
            format!(
                "TF does not connect `{frame}` (whose tree starts at `{}`) with `{reference}` (at `{}`)",
                root(frame),
                root(reference)
            )
        })
    }

    /// From `frame` itself up to its root, each with where `frame` is in it. A loop in the tree ends too.
    fn ancestors<'a>(&'a self, frame: &'a str) -> impl Iterator<Item = (&'a str, Placement)> {
        let upwards = |(name, so_far): &(&'a str, Placement)| {
            self.links.get(*name).map(|(parent, placement)| (parent.as_str(), placement.then(*so_far)))
        };
        std::iter::successors(Some((bare(frame), Placement::default())), upwards).take(self.links.len() + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::convert::{planar, transform_message};
    use bt_agent_robot::{Point, Pose};
    use r2r::builtin_interfaces::msg::Time;
    use r2r::geometry_msgs::msg::TransformStamped;
    use r2r::std_msgs::msg::Header;
    use std::f64::consts::FRAC_PI_2;

    fn tree(links: &[(&str, &str, Pose, Option<i32>)]) -> Transforms {
        let mut transforms = Transforms::default();
        for &(parent, child, pose, second) in links {
            let header =
                Header { stamp: Time { sec: second.unwrap_or(0), nanosec: 0 }, frame_id: parent.to_owned() };
            let link = TransformStamped {
                header,
                child_frame_id: child.to_owned(),
                transform: transform_message(pose),
            };
            transforms.insert(&TFMessage { transforms: vec![link] }, second.is_none());
        }
        transforms
    }

    #[test]
    fn a_chain_runs_up_and_down_and_is_as_old_as_its_oldest_moving_link() {
        let transforms = tree(&[
            ("map", "odom", Pose::new(1.0, 0.0, FRAC_PI_2), Some(7)),
            ("/odom", "body", Pose::new(2.0, 0.0, 0.0), Some(9)),
            ("body", "base_link", Pose::new(0.0, 0.0, FRAC_PI_2), None),
            ("body", "laser", Pose::new(0.3, 0.0, 0.0), None),
        ]);
        let robot = transforms.lookup("base_link", "map").unwrap();
        assert!(planar(&robot.transform).position.distance(Point::new(1.0, 2.0)) < 1e-9);
        assert_eq!(robot.stamp, Some(Duration::from_secs(7)));

        let laser = transforms.lookup("laser", "base_link").unwrap();
        assert!(planar(&laser.transform).position.distance(Point::new(0.0, -0.3)) < 1e-9);
        assert!((planar(&laser.transform).yaw + FRAC_PI_2).abs() < 1e-9);
        assert_eq!(laser.stamp, None);
    }

    #[test]
    fn a_gap_is_named_and_a_loop_ends() {
        let here = Pose::default();
        let error = tree(&[("odom", "base_link", here, Some(1))]).lookup("base_link", "map").unwrap_err();
        assert!(error.contains("starts at `odom`"), "{error}");
        assert!(tree(&[("a", "b", here, None), ("b", "a", here, None)]).lookup("a", "map").is_err());
        assert!(Transforms::default().lookup("/base_link", "base_link").is_ok());
    }
}
