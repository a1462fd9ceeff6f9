//! Between standard ROS messages and the robot's own types.

use bt_agent_robot::{Detection, Pose, Scan, Velocity};
use nalgebra::{Isometry3, Translation3, UnitQuaternion};
use r2r::bt_agent::msg;
use r2r::geometry_msgs::msg::{self as geometry, Point, Quaternion, Transform, Twist, Vector3};
use r2r::sensor_msgs::msg::LaserScan;
use r2r::std_msgs::msg::Header;

/// Text that a ROS string can hold. r2r panics on a NUL, which a model or a file may well contain.
pub fn text(text: &str) -> String {
    text.replace('\0', " ")
}

pub fn twist(velocity: Velocity) -> Twist {
    Twist {
        linear: Vector3 { x: velocity.forward, y: velocity.sideways, z: 0.0 },
        angular: Vector3 { x: 0.0, y: 0.0, z: velocity.turn },
    }
}

pub fn velocity(twist: &Twist) -> Velocity {
    Velocity::new(twist.linear.x, twist.linear.y, twist.angular.z)
}

pub fn pose_message(pose: Pose) -> geometry::Pose {
    let (z, w) = (pose.yaw / 2.0).sin_cos();
    geometry::Pose {
        position: Point { x: pose.position.x, y: pose.position.y, z: 0.0 },
        orientation: Quaternion { x: 0.0, y: 0.0, z, w },
    }
}

pub fn transform_message(pose: Pose) -> Transform {
    let geometry::Pose { position: Point { x, y, z }, orientation } = pose_message(pose);
    Transform { translation: Vector3 { x, y, z }, rotation: orientation }
}

/// Not finite if the message is not, or if its rotation is all zeros.
pub fn pose(message: &geometry::Pose) -> Pose {
    let Point { x, y, z } = message.position;
    planar(&isometry(&Transform { translation: Vector3 { x, y, z }, rotation: message.orientation.clone() }))
}

pub(crate) fn isometry(transform: &Transform) -> Isometry3<f64> {
    let (Vector3 { x, y, z }, rotation) = (&transform.translation, &transform.rotation);
    let rotation = nalgebra::Quaternion::new(rotation.w, rotation.x, rotation.y, rotation.z);
    Isometry3::from_parts(Translation3::new(*x, *y, *z), UnitQuaternion::from_quaternion(rotation))
}

/// Seen from above.
pub(crate) fn planar(transform: &Isometry3<f64>) -> Pose {
    let ahead = transform.rotation * nalgebra::Vector3::x();
    Pose::new(transform.translation.x, transform.translation.y, ahead.y.atan2(ahead.x))
}

/// `mount` is the scanner in the base frame.
pub(crate) fn scan(message: LaserScan, mount: &Isometry3<f64>) -> Scan {
    Scan {
        mount: planar(mount),
        upside_down: (mount.rotation * nalgebra::Vector3::z()).z < 0.0,
        angle_min: message.angle_min.into(),
        angle_increment: message.angle_increment.into(),
        range_min: message.range_min,
        range_max: message.range_max,
        ranges: message.ranges,
    }
}

/// The header's frame stands for the mount.
pub fn scan_message(header: Header, scan: &Scan) -> LaserScan {
    LaserScan {
        header,
        angle_min: scan.angle_min as f32,
        angle_max: (scan.angle_min + scan.angle_increment * scan.ranges.len().saturating_sub(1) as f64)
            as f32,
        angle_increment: scan.angle_increment as f32,
        range_min: scan.range_min,
        range_max: scan.range_max,
        ranges: scan.ranges.clone(),
        ..Default::default()
    }
}

pub fn detection_message(detection: Detection) -> msg::Detection {
    let [x, y, z] = detection.position;
    msg::Detection {
        label: text(&detection.label),
        score: detection.score,
        position: Point { x, y, z },
        text: text(&detection.text.unwrap_or_default()),
        id: detection.id.unwrap_or_default(),
        attributes: detection.attributes.iter().map(|attribute| text(attribute)).collect(),
        state: detection.state.unwrap_or_default(),
    }
}

/// `None` for one without a label or a place.
pub fn detection(message: msg::Detection) -> Option<Detection> {
    let given = |text: String| Some(text).filter(|text| !text.is_empty());
    let position = [message.position.x, message.position.y, message.position.z];
    position.iter().all(|value| value.is_finite()).then_some(Detection {
        id: given(message.id),
        label: given(message.label)?,
        score: message.score,
        position,
        attributes: message.attributes,
        text: given(message.text),
        state: given(message.state),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pose_survives_the_wire_and_an_unset_rotation_is_invalid() {
        let mut message = pose_message(Pose::new(1.0, -2.0, 2.5));
        let received = pose(&message);
        assert_eq!((received.position.x, received.position.y), (1.0, -2.0));
        assert!((received.yaw - 2.5).abs() < 1e-9);
        message.orientation = Quaternion { x: 0.0, y: 0.0, z: 0.0, w: 0.0 };
        assert!(!pose(&message).is_finite());
    }

    #[test]
    fn a_scanner_rolled_over_is_upside_down_and_still_faces_ahead() {
        let mount = Isometry3::rotation(nalgebra::Vector3::x() * std::f64::consts::PI);
        let scan = scan(LaserScan::default(), &mount);
        assert!(scan.upside_down && scan.mount.yaw.abs() < 1e-9);
    }
}
