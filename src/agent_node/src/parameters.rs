//! The agent's own parameters.

use bt_agent_ros::Error;
use bt_agent_runtime::{Rules, Settings};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perception {
    Models,
    /// Takes `detections` from another node.
    Topic,
}

#[derive(Serialize, Deserialize)]
pub struct Own {
    pub model: Option<String>,
    pub perception: Perception,
    /// Seconds.
    skill_timeout: f64,
    max_calls: usize,
    watchdog: bool,
    threads: Option<usize>,
    /// Tokens.
    context: Option<usize>,
    /// Seconds for one reply of an endpoint.
    model_timeout: f64,
    download: bool,
}

impl Default for Own {
    fn default() -> Self {
        let (rules, options) = (Rules::default(), bt_agent_llama::Options::default());
        Self {
            model: None,
            perception: Perception::Models,
            skill_timeout: Settings::default().skill_timeout.as_secs_f64(),
            max_calls: rules.max_calls,
            watchdog: rules.watchdog,
            threads: options.threads,
            context: options.context,
            model_timeout: options.timeout.as_secs_f64(),
            download: options.download,
        }
    }
}

impl Own {
    pub fn skill_timeout(&self) -> Result<Duration, Error> {
        seconds("skill_timeout", self.skill_timeout)
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        match self.max_calls {
            0 => Err(Error::input("parameter max_calls: a task needs at least 1")),
            max_calls => Ok(Rules { max_calls, watchdog: self.watchdog, ..Rules::default() }),
        }
    }

    pub fn model_options(&self) -> Result<bt_agent_llama::Options, Error> {
        let &Self { threads, context, download, .. } = self;
        Ok(bt_agent_llama::Options {
            threads,
            context,
            download,
            timeout: seconds("model_timeout", self.model_timeout)?,
        })
    }
}

fn seconds(name: &str, value: f64) -> Result<Duration, Error> {
    match value {
        0.01..=86_400.0 => Ok(Duration::from_secs_f64(value)),
        _ => Err(Error::input(format!("parameter {name}: {value} is not between 0.01 and 86400 seconds"))),
    }
}
