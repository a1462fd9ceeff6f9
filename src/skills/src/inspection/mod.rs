//! The skills of a robot that walks about, looks, and steps on floor panels.

mod capture;
mod look;
mod navigate;
mod press;
mod query;
mod report;
mod store;
mod survey;

use crate::Skill;
use bt_agent_model::Kind;

const DESCRIPTION: Kind = Kind::Text { max_characters: 200 };

pub fn skills() -> Vec<Skill> {
    vec![
        query::skill(),
        navigate::skill(),
        survey::skill(),
        capture::skill(),
        press::skill(),
        report::skill(),
    ]
}
