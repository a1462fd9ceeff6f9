use super::DESCRIPTION;
use crate::{Context, Skill, guarded, listing};
use bt_agent_tree::{Progress, action};
use bt_agent_world::Known;

const MOST_MATCHES: usize = 6;
const MOST_KINDS: usize = 30;

pub fn skill() -> Skill {
    Skill::new("query", "Look up known objects and their ids. It does not look around.", |arguments| {
        let description = arguments.text("description").unwrap_or_default().to_owned();
        Ok(guarded("query").runs(action("search_memory", move |context: &mut Context| {
            search_memory(context, &description);
            Ok(Progress::Done)
        })))
    })
    .required("description", DESCRIPTION, "a kind of object, with any colour, room or landmark")
}

fn search_memory(context: &mut Context, description: &str) {
    let objects = context.memory.objects().iter();
    let matches = context.memory.search(description, objects.clone(), context.place(), MOST_MATCHES);
    let mut result = listing("Known", &matches);
    // So that a count taken from the list is not wrong.
    let is_shown_kind = |object: &&Known| matches.iter().any(|found| found.object.label == object.label);
    let more = objects.clone().filter(is_shown_kind).count() - matches.len();
    if more > 0 {
        result.text += &format!("; and {more} more");
    }
    if matches.is_empty() {
        // The Actor may know a synonym that the search does not.
        let mut kinds: Vec<&str> = Vec::new();
        for object in objects {
            if kinds.len() < MOST_KINDS && !kinds.contains(&object.label.as_str()) {
                kinds.push(&object.label);
            }
        }
        result.text += &format!(" Other kinds: {}.", kinds.join(", "));
    }
    context.result = result;
}
