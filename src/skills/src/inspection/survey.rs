use super::DESCRIPTION;
use super::look::look;
use crate::{Context, Skill, guarded, listing};
use bt_agent_robot::Detection;
use bt_agent_world::Match;

const MOST_MATCHES: usize = 4;
/// Without a description.
const MOST_SEEN: usize = 8;

pub fn skill() -> Skill {
    Skill::new(
        "survey",
        "Look around from here. It finds nearby objects that are not known yet, and reads text.",
        |arguments| {
            let description =
                arguments.text("description").map(str::to_owned).filter(|text| !text.trim().is_empty());
            Ok(guarded("survey").needs_pose().runs(look("look_around", move |context, frame| {
                take_in(context, frame, description.as_deref());
                Ok(())
            })))
        },
    )
    .optional("description", DESCRIPTION, "what to look for")
}

fn take_in(context: &mut Context, frame: &[Detection], description: Option<&str>) {
    let place = context.place();
    if let Some(arrival) = &mut context.journey.arrival {
        arrival.has_surveyed |= arrival.still_holds(place);
    }
    let mut seen = context.memory.merge(frame);
    let objects = context.memory.objects();
    let distance = |index: usize| objects[index].point().distance(place);
    seen.sort_by(|left, right| right.1.cmp(&left.1).then(distance(left.0).total_cmp(&distance(right.0))));

    let plain = |&(index, _): &(usize, bool)| Match { object: &objects[index], near: None };
    let Some(description) = description else {
        context.result = listing("Seen", &seen.iter().take(MOST_SEEN).map(plain).collect::<Vec<_>>());
        return;
    };
    let matches = context.memory.search(
        description,
        seen.iter().map(|&(index, _)| &objects[index]),
        place,
        MOST_MATCHES,
    );
    context.result = listing("Seen", &matches);
    // What was wanted may be among the new objects, under another name.
    let new: Vec<_> = seen.iter().filter(|(_, is_new)| *is_new).take(MOST_SEEN).map(plain).collect();
    if matches.is_empty() && !new.is_empty() {
        let others = listing(" Other new objects", &new);
        context.result.text += &others.text;
        context.result.others.extend(others.found);
    }
}
