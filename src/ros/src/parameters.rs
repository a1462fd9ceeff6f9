//! Parameters as plain structs. They are read once, at start, so nothing on the network can change a limit.

use crate::Error;
use bt_agent_robot::input::suggestion;
use r2r::ParameterValue;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::path::PathBuf;

/// What every node accepts, so that one `/**` section of a parameter file serves them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shared {
    /// A built-in profile's name, or a profile file.
    pub robot: String,
    pub scene: Option<PathBuf>,
    pub pose_source: PoseSource,
    pub require_approval: bool,
    pub stamped_cmd_vel: bool,
    pub state_dir: Option<PathBuf>,
    pub use_sim_time: bool,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            robot: "generic".to_owned(),
            scene: None,
            pose_source: PoseSource::Tf,
            require_approval: true,
            stamped_cmd_vel: false,
            state_dir: None,
            use_sim_time: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PoseSource {
    Tf,
    /// Takes the odometry frame as the map.
    Odom,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parameters<Own> {
    #[serde(flatten)]
    pub shared: Shared,
    #[serde(flatten)]
    pub own: Own,
}

impl<Own: Default + Serialize + DeserializeOwned> Parameters<Own> {
    /// Lays `given` over the defaults, one at a time, so that an error can name its parameter.
    pub(crate) fn read<'a>(
        given: impl Iterator<Item = (&'a str, &'a ParameterValue)>,
    ) -> Result<Self, Error> {
        let mut parameters = Self::default();
        for (name, value) in given {
            let mut values = parameters.values();
            if !values.contains_key(name) {
                let names: Vec<&str> = values.keys().map(String::as_str).collect();
                let hint = suggestion(name, names.iter().copied());
                let known = names.join(", ");
                return Err(Error::input(format!(
                    "unknown parameter {name}{hint} (this node takes: {known})"
                )));
            }
            let refused = |cause: String| Error::input(format!("parameter {name}: {cause}"));
            values.insert(name.to_owned(), to_json(value).map_err(refused)?);
            parameters = serde_json::from_value(values.into()).map_err(|error| refused(error.to_string()))?;
        }
        Ok(parameters)
    }

    pub(crate) fn values(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => Map::new(),
        }
    }
}

fn to_json(value: &ParameterValue) -> Result<Value, String> {
    // JSON would turn these into null, which means "not set".
    let finite = |number: f64| match number.is_finite() {
        true => Ok(Value::from(number)),
        false => Err(format!("{number} is not a finite number")),
    };
    match value {
        ParameterValue::Bool(flag) => Ok((*flag).into()),
        ParameterValue::Integer(number) => Ok((*number).into()),
        ParameterValue::Double(number) => finite(*number),
        ParameterValue::String(text) => Ok(text.as_str().into()),
        ParameterValue::IntegerArray(numbers) => Ok(numbers.as_slice().into()),
        ParameterValue::DoubleArray(numbers) => numbers.iter().copied().map(finite).collect(),
        other => Err(format!("invalid type: {}", other.type_name())),
    }
}

/// The value of a parameter that has no default. `meaning` says what to give.
pub fn required<T>(name: &str, value: Option<T>, meaning: &str) -> Result<T, Error> {
    value.ok_or_else(|| {
        Error::input(format!("parameter {name} is required: add --ros-args -p {name}:={meaning}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, Serialize, Deserialize)]
    struct Own {
        timeout: Option<f64>,
    }

    fn read(name: &str, value: ParameterValue) -> Result<Parameters<Own>, String> {
        Parameters::read([(name, &value)].into_iter()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_whole_number_serves_as_a_float() {
        let parameters = read("timeout", ParameterValue::Integer(2)).unwrap();
        assert_eq!((parameters.own.timeout, parameters.shared), (Some(2.0), Shared::default()));
    }

    #[test]
    fn slips_are_refused_by_name() {
        for (name, value, expected) in [
            ("require_aproval", ParameterValue::Bool(false), "did you mean require_approval?"),
            (
                "require_approval",
                ParameterValue::String("no".into()),
                "parameter require_approval: invalid type",
            ),
            ("pose_source", ParameterValue::String("gps".into()), "expected `tf` or `odom`"),
            ("timeout", ParameterValue::Double(f64::NAN), "parameter timeout: NaN"),
        ] {
            let error = read(name, value).unwrap_err();
            assert!(error.contains(expected), "{error}");
        }
    }
}
