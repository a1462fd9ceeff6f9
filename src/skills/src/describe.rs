//! Objects in words, for the Actor. Every token costs the model time, so the words are few.

use crate::Message;
use bt_agent_world::{Known, Match};
use std::fmt::Write;

/// Text from the world, in quotes and escaped, so that it is plainly data.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(crate) fn noun_phrase(object: &Known) -> String {
    object.attributes.iter().chain([&object.label]).map(String::as_str).collect::<Vec<_>>().join(" ")
}

/// Such as `Known: mug_1 (red mug, on table_1, kitchen); sign_1 (sign, reads "BAY 7")`.
pub fn listing(heading: &str, matches: &[Match<'_>]) -> Message {
    let mut message = Message::from(heading);
    for (index, Match { object, near }) in matches.iter().enumerate() {
        let near = near.map(|near| &near.id);
        let details = [
            object.support.as_ref().map(|support| format!("on {support}")),
            near.map(|near| format!("by {near}")),
            object.room.clone(),
            // Whether a panel is down just now tells the Actor nothing.
            object.state.clone().filter(|_| !object.pressable),
            object.text.as_ref().map(|text| format!("reads {}", quoted(text))),
        ];
        let details =
            details.into_iter().flatten().fold(noun_phrase(object), |all, detail| all + ", " + &detail);
        let _ = write!(message.text, "{} {} ({details})", if index == 0 { ':' } else { ';' }, object.id);
        message.found.push(object.id.clone());
        message.others.extend(object.support.iter().chain(near).cloned());
    }
    if matches.is_empty() {
        message.text.push_str(": nothing.");
    }
    message
}
