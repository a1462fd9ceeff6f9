//! The facts about one kind of robot.

use crate::Footprint;
use crate::input::{self, InputError};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;
use std::path::Path;

const BUILT_IN: [(&str, &str); 1] = [("generic", include_str!("../../../config/robots/generic.yaml"))];

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub format: u32,
    pub name: String,
    pub base_frame: String,
    pub map_frame: String,
    pub footprint: Footprint,
    pub limits: Limits,
    pub teleop: TeleopProfile,
    #[serde(deserialize_with = "sensor")]
    pub odometry: Sensor<OdometryProfile>,
    #[serde(deserialize_with = "sensor")]
    pub scan: Sensor<ScanProfile>,
    #[serde(deserialize_with = "sensor")]
    pub battery: Sensor<BatteryProfile>,
    pub sit_service: Option<String>,
}

/// `None` only where the profile says `none`: a forgotten key must not switch a check off.
pub type Sensor<T> = Option<T>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub speed: f64,
    pub sideways_speed: f64,
    pub turn_rate: f64,
    pub acceleration: f64,
    pub turn_acceleration: f64,
    pub braking: f64,
    pub reaction_time: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeleopProfile {
    pub deadband: f64,
    pub timeout: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OdometryProfile {
    pub timeout: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScanProfile {
    pub timeout: f64,
    pub self_mask: Footprint,
    #[serde(default)]
    pub assume_clear: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BatteryProfile {
    pub timeout: f64,
    pub reserve: f64,
    pub critical: f64,
}

impl Profile {
    /// A built-in profile by its name, or a profile file.
    pub fn load(name_or_path: &str) -> Result<Self, InputError> {
        let file = Path::new(name_or_path);
        match BUILT_IN.iter().find(|(name, _)| *name == name_or_path) {
            Some((_, text)) => Self::parse(file, text),
            None if file.exists() => Self::parse(file, &input::read_text(file)?),
            None => {
                let names = BUILT_IN.map(|(name, _)| name).join(", ");
                Err(InputError::new(file, format!("neither a file nor a built-in robot profile ({names})")))
            }
        }
    }

    pub fn generic() -> Self {
        Self::load("generic").expect("the embedded profile is covered by a test")
    }

    fn parse(file: &Path, text: &str) -> Result<Self, InputError> {
        let profile: Self = input::parse_yaml(file, text)?;
        input::check_format(file, profile.format)?;
        match profile.ranges().into_iter().find(|(_, value, min, max)| !(min..=max).contains(&value)) {
            Some((key, value, min, max)) => {
                Err(InputError::new(file, format!("{key}: {value} is not between {min} and {max}")))
            }
            None => Ok(profile),
        }
    }

    /// Each number with its key and its bounds.
    fn ranges(&self) -> Vec<(&'static str, f64, f64, f64)> {
        let Self { footprint, limits, teleop, .. } = self;
        let mut ranges = vec![
            ("footprint.length", footprint.length, 0.1, 3.0),
            ("footprint.width", footprint.width, 0.1, 3.0),
            ("limits.speed", limits.speed, 0.05, 3.0),
            ("limits.sideways_speed", limits.sideways_speed, 0.0, 3.0),
            ("limits.turn_rate", limits.turn_rate, 0.05, 4.0),
            ("limits.acceleration", limits.acceleration, 0.05, 10.0),
            ("limits.turn_acceleration", limits.turn_acceleration, 0.05, 20.0),
            ("limits.braking", limits.braking, 0.1, 10.0),
            ("limits.reaction_time", limits.reaction_time, 0.01, 2.0),
            ("teleop.deadband", teleop.deadband, 0.0, 0.3),
            ("teleop.timeout", teleop.timeout, 0.02, 2.0),
        ];
        if let Some(odometry) = &self.odometry {
            ranges.push(("odometry.timeout", odometry.timeout, 0.02, 5.0));
        }
        if let Some(scan) = &self.scan {
            ranges.push(("scan.timeout", scan.timeout, 0.02, 5.0));
            // A larger mask would hide things that the robot is about to touch.
            ranges.push(("scan.self_mask.length", scan.self_mask.length, 0.0, footprint.length));
            ranges.push(("scan.self_mask.width", scan.self_mask.width, 0.0, footprint.width));
            let bearings = scan.assume_clear.iter().flatten();
            ranges.extend(bearings.map(|&bearing| ("scan.assume_clear", bearing, -6.3, 6.3)));
        }
        if let Some(battery) = &self.battery {
            ranges.push(("battery.timeout", battery.timeout, 0.1, 120.0));
            ranges.push(("battery.reserve", battery.reserve, 0.0, 1.0));
            ranges.push(("battery.critical", battery.critical, 0.0, battery.reserve));
        }
        ranges
    }
}

fn sensor<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Sensor<T>, D::Error> {
    struct SettingsOrNone<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for SettingsOrNone<T> {
        type Value = Sensor<T>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("the sensor's settings, or `none` if the robot has no such sensor")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            if text == "none" { Ok(None) } else { Err(E::invalid_value(de::Unexpected::Str(text), &self)) }
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
            T::deserialize(MapAccessDeserializer::new(map)).map(Some)
        }
    }

    deserializer.deserialize_any(SettingsOrNone(PhantomData))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(from: &str, to: &str) -> Result<Profile, String> {
        assert!(BUILT_IN[0].1.contains(from));
        Profile::parse(Path::new("mine.yaml"), &BUILT_IN[0].1.replace(from, to))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn the_generic_profile_is_the_documented_robot() {
        let profile = Profile::generic();
        assert_eq!(
            (profile.footprint.length, profile.footprint.width, profile.limits.speed),
            (0.7, 0.4, 0.5)
        );
    }

    #[test]
    fn a_sensor_is_absent_only_when_declared_so() {
        let line = "odometry: {timeout: 0.5}";
        assert_eq!(edited(line, "odometry: none").unwrap().odometry, None);
        assert!(edited(line, "").unwrap_err().contains("odometry"));
        assert!(edited(line, "odometry:").unwrap_err().contains("`none`"));
    }

    #[test]
    fn slips_are_refused_with_their_key() {
        assert!(
            edited("reserve: 0.10", "reserve: 10").unwrap_err().contains("mine.yaml: battery.reserve: 10")
        );
        assert!(edited("braking:", "breaking:").unwrap_err().contains("breaking"));
        assert_eq!(edited("speed: 0.5", "speed: 1").unwrap().limits.speed, 1.0);
    }
}
