//! A generated site with its objects renamed.

use crate::names;
use crate::phrase::draw;
use bt_agent_textworld::generate::{Setting, Site};
use bt_agent_world::Object;
use rand::RngExt;
use rand::rngs::StdRng;
use std::collections::HashMap;

pub fn generate(random: &mut StdRng) -> Site {
    let setting = if random.random_bool(0.5) { Setting::Home } else { Setting::Works };
    // The top bit keeps these sites apart from any that are numbered from zero.
    let mut site = Site::generate(setting, random.random::<u64>() | 1 << 63);
    site.objects.retain(|object| object.inside.is_none());
    let has_rooms = random.random_bool(0.7);
    let (mut labels, mut rooms, mut ids) = (HashMap::new(), HashMap::new(), HashMap::new());
    for object in &mut site.objects {
        object.label = renamed(&mut labels, &object.label, label_pattern(object), random);
        object.room = object.room.as_ref().map(|room| renamed(&mut rooms, room, names::ROOMS, random));
        object.opened_by.clear();
        if random.random_bool(0.2) {
            object.attributes =
                Vec::from_iter(random.random_bool(0.5).then(|| draw(names::ATTRIBUTES, random)));
        }
        if object.text.is_some() {
            object.text = Some(text(random));
        }
        let id = id(&object.label, &ids, random);
        ids.insert(std::mem::replace(&mut object.id, id.clone()), id);
    }
    site.sealed_room = site.sealed_room.and_then(|room| rooms.get(&room).cloned());
    for object in &mut site.objects {
        object.support = object.support.as_ref().and_then(|support| ids.get(support).cloned());
        object.room.take_if(|room| !has_rooms && Some(&*room) != site.sealed_room.as_ref());
    }
    site
}

fn label_pattern(object: &Object) -> &'static str {
    match object {
        Object { pressable: true, .. } => names::PANELS,
        Object { text: Some(_), .. } => names::NOTICES,
        Object { support: Some(_), .. } => names::THINGS,
        _ => names::FURNITURE,
    }
}

/// Namesakes stay namesakes.
fn renamed(given: &mut HashMap<String, String>, name: &str, pattern: &str, random: &mut StdRng) -> String {
    let choose = || if random.random_bool(0.6) { draw(pattern, random) } else { name.to_owned() };
    given.entry(name.to_owned()).or_insert_with(choose).clone()
}

/// In one of the styles that scene files have.
fn id(label: &str, taken: &HashMap<String, String>, random: &mut StdRng) -> String {
    let last_word = label.rsplit(' ').next().unwrap_or(label);
    let stem = match random.random_range(0..20) {
        0..11 => label.replace(' ', "_"),
        11..16 => last_word.to_owned(),
        16..18 => last_word.chars().skip(last_word.len().saturating_sub(5)).collect(),
        18 => label.replace(' ', ""),
        _ => draw("obj|item|object|target", random),
    };
    let mut id = stem.clone() + &draw("_1|_1|_1|_1|_1|_1|_1|_2|_3|_(4|7|12|a|b|left|main)|1|", random);
    let mut number = 1;
    while taken.values().any(|other| *other == id) {
        number += 1;
        id = format!("{stem}_{number}");
    }
    id
}

fn text(random: &mut StdRng) -> String {
    let pattern = draw(names::TEXTS, random);
    let fill = |character| match character {
        '#' => random.random_range('0'..='9').to_string(),
        '@' => random.random_range('A'..='Z').to_string(),
        '$' => draw(names::THINGS, random),
        other => other.to_string(),
    };
    pattern.chars().map(fill).collect()
}
