//! Finding the known objects that some words speak of.

use crate::{Known, Memory};
use bt_agent_robot::Point;
use std::collections::HashMap;

/// Within this, an object counts as being by another.
const NEAR: f64 = 1.6;
/// The most matches with one label, so that ten chairs do not crowd out the table.
const PER_LABEL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match<'a> {
    pub object: &'a Known,
    /// Another kind of object that the words name, where that tells this one from its namesakes.
    pub near: Option<&'a Known>,
}

/// In lower case, without punctuation.
pub fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// The same but for a plural ending, or for one slip in a long word.
pub fn similar_words(left: &str, right: &str) -> bool {
    let (short, long) = if left.len() <= right.len() { (left, right) } else { (right, left) };
    if long.len() - short.len() > 2 || short.as_bytes().first() != long.as_bytes().first() {
        return false;
    }
    let changed_ending = |singular: &str, plural: &str| {
        short.strip_suffix(singular).is_some_and(|stem| long.strip_suffix(plural) == Some(stem))
    };
    short == long
        || short.len() > 1
            && [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves")]
                .iter()
                .any(|(one, many)| changed_ending(one, many))
        || long.len() >= 6 && strsim::osa_distance(short, long) == 1
}

/// Where in the words a name is mentioned, and how much of it: 1 for the whole name.
#[derive(Clone, Copy)]
struct Mention {
    place: usize,
    share: f64,
}

struct Description<'a> {
    text: &'a str,
    words: Vec<String>,
    /// Scenes repeat their labels and rooms many times over.
    cache: HashMap<&'a str, Option<Mention>>,
}

impl<'a> Description<'a> {
    fn mention(&mut self, name: &'a str) -> Option<Mention> {
        let typed = &self.words;
        *self.cache.entry(name).or_insert_with(|| {
            let parts = words(name);
            // Joined, so that `countertop` finds `counter top` and `book shelf` finds `bookshelf`.
            let joined = parts.concat();
            let starts_here = |place: &usize| {
                let rest = typed[*place..].iter().take(parts.len() + 1);
                let mut phrase = String::new();
                joined.chars().next() == typed[*place].chars().next()
                    && rest.into_iter().any(|word| {
                        phrase.push_str(word);
                        similar_words(&phrase, &joined)
                    })
            };
            if let Some(place) = (0..typed.len()).find(starts_here) {
                return Some(Mention { place, share: 1.0 });
            }
            let place_of = |part: &String| {
                let ends_compound =
                    |word: &String| word.len() >= 4 && part.len() >= word.len() + 3 && part.ends_with(word);
                typed
                    .iter()
                    .position(|word| part.len() > 2 && similar_words(word, part) || ends_compound(word))
            };
            // The last word says what a thing is; the others only qualify it.
            let share = if parts.last().and_then(place_of).is_some() { 0.6 } else { 0.3 };
            parts.iter().rev().find_map(place_of).map(|place| Mention { place, share })
        })
    }

    fn mention_of(&mut self, object: &'a Known) -> Option<Mention> {
        let is_id = |word: &str| word.trim_end_matches('.') == object.id;
        let by_id = self.text.contains(&object.id)
            && self
                .text
                .split(|letter: char| !letter.is_alphanumeric() && !"_-.".contains(letter))
                .any(is_id);
        let by_label = self.mention(&object.label);
        if by_id {
            Some(Mention { place: by_label.map_or(0, |mention| mention.place), share: 9.0 })
        } else {
            by_label
        }
    }

    /// How well everything but the label fits.
    fn details(&mut self, object: &'a Known) -> f64 {
        let names = object.attributes.iter().chain(&object.room);
        names.filter_map(|name| self.mention(name)).filter(|mention| mention.share == 1.0).count() as f64
    }
}

impl Memory {
    /// Those of `among` that `text` speaks of, in the order that it names them. Among namesakes the best
    /// fit comes first, then the nearest to `from`.
    pub fn search<'a>(
        &'a self,
        text: &'a str,
        among: impl Iterator<Item = &'a Known> + Clone,
        from: Point,
        limit: usize,
    ) -> Vec<Match<'a>> {
        let mut description = Description { text, words: words(text), cache: HashMap::new() };
        let mut named: Vec<_> =
            among.clone().filter_map(|object| Some((object, description.mention_of(object)?))).collect();
        if named.is_empty() {
            // No label fits, so it may be asking for a room's contents, or for whatever is red.
            let by_details = among.filter(|object| description.details(object) > 0.0);
            named = by_details.map(|object| (object, Mention { place: 0, share: 0.3 })).collect();
        }
        let mut namesakes: HashMap<&str, usize> = HashMap::new();
        let mut by_square: HashMap<(i64, i64), Vec<(&Known, usize)>> = HashMap::new();
        let square = |object: &Known| {
            ((object.position[0] / NEAR).floor() as i64, (object.position[1] / NEAR).floor() as i64)
        };
        for (object, mention) in &named {
            *namesakes.entry(&object.label).or_default() += 1;
            if mention.share > 0.5 {
                by_square.entry(square(object)).or_default().push((object, mention.place));
            }
        }

        let mut scored = Vec::with_capacity(named.len());
        for &(object, mention) in &named {
            let (column, row) = square(object);
            let gap = |other: &Known| other.point().distance(object.point());
            let around = (0..9)
                .filter_map(|index| by_square.get(&(column + index % 3 - 1, row + index / 3 - 1)))
                .flatten();
            let near = around
                .filter(|(other, place)| {
                    namesakes[object.label.as_str()] > 1 && *place != mention.place && gap(other) < NEAR
                })
                .map(|&(other, _)| other)
                .min_by(|left, right| gap(left).total_cmp(&gap(right)));
            let support = object.support.as_deref().and_then(|id| self.get(id));
            let on_named = support.is_some_and(|support| description.mention_of(support).is_some());
            let landmark = if on_named { 0.9 } else { near.map_or(0.0, |other| 0.8 - gap(other) / 4.0) };
            let score = 3.0 * mention.share + description.details(object) + landmark;
            let found = Match { object, near: near.filter(|_| !on_named) };
            scored.push((found, mention, score - object.point().distance(from).min(100.0) * 1e-4));
        }
        scored.sort_by(|left, right| right.2.total_cmp(&left.2));

        // Each mention gets its best match before any gets its second.
        let (mut by_label, mut by_place) = (HashMap::new(), HashMap::new());
        let mut ranked = Vec::new();
        for (found, mention, _) in scored {
            let with_label: &mut usize = by_label.entry(&found.object.label).or_default();
            let (rank, best_share): &mut (usize, f64) =
                by_place.entry(mention.place).or_insert((0, mention.share));
            let only_qualifies = mention.share < 0.5 && *best_share > 0.5;
            if *with_label < PER_LABEL && !only_qualifies {
                ranked.push((*rank, mention.place, found));
                *with_label += 1;
                *rank += 1;
            }
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        ranked.truncate(limit);
        ranked.sort_by_key(|&(_, place, _)| place);
        ranked.into_iter().map(|(.., found)| found).collect()
    }
}
