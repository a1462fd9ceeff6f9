//! A random task on a site: its instruction, and what the instruction means.

use crate::phrase::draw;
use crate::{names, wording};
use bt_agent_textworld::generate::Site;
use bt_agent_world::Object;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// As in the agent's search, an object within this many metres of another is by it.
const NEAR: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    Visit,
    Photograph,
    Press,
    Read,
}

#[derive(Clone, Debug)]
pub struct Goal {
    pub errand: Errand,
    /// What to ask `query` and `survey` for.
    pub name: String,
    /// The ids of the objects that fit the words; none if it is absent.
    pub targets: Vec<String>,
    /// The id of the landmark that the words name.
    pub landmark: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Assignment {
    pub instruction: String,
    pub goals: Vec<Goal>,
    /// The operator wants word at the end.
    pub confirm: bool,
}

impl Assignment {
    pub fn draw(site: &Site, random: &mut StdRng) -> Self {
        let steps = match random.random_range(0..100) {
            0..34 => 1,
            34..78 => 2,
            78..96 => 3,
            _ => 4,
        };
        let (mut goals, mut clauses) = (Vec::<Goal>::new(), Vec::new());
        while goals.len() < steps {
            let Some((goal, clause)) = draw_goal(site, random) else { continue };
            let is_repeat =
                goals.iter().any(|earlier| earlier.targets.iter().any(|id| goal.targets.contains(id)));
            if !is_repeat {
                goals.push(goal);
                clauses.push(clause);
            }
        }
        let confirm = random.random_bool(0.03);
        Self { instruction: wording::instruction(&clauses, confirm, random), goals, confirm }
    }
}

/// `None` if the site has nothing for the errand that was drawn.
fn draw_goal(site: &Site, random: &mut StdRng) -> Option<(Goal, String)> {
    let errand = match random.random_range(0..100) {
        0..26 => Errand::Visit,
        26..59 => Errand::Photograph,
        59..78 => Errand::Press,
        _ => Errand::Read,
    };
    let fetching = matches!(errand, Errand::Visit | Errand::Photograph);
    let (hidden, may_be_sealed) = (fetching && random.random_bool(0.3), random.random_bool(0.1));
    let suits = |object: &&Object| {
        let is_sealed = site.sealed_room.is_some() && object.room == site.sealed_room;
        object.mapped != hidden
            && (may_be_sealed || !is_sealed)
            && (fetching || if errand == Errand::Press { object.pressable } else { object.text.is_some() })
    };
    let mut object = (*site.objects.iter().filter(suits).collect::<Vec<_>>().choose(random)?).clone();
    if fetching && random.random_bool(0.08) {
        object.label = draw(names::THINGS, random);
        // It is absent, so no object may even share a word with it.
        let shares_a_word = |other: &Object| object.label.split(' ').any(|word| other.label.contains(word));
        if site.objects.iter().any(shares_a_word) {
            return None;
        }
    }
    Reference::draw(&object, site, random).map(|reference| reference.into_goal(errand, site, random))
}

/// The ways in which an instruction singles out an object.
struct Reference<'a> {
    object: &'a Object,
    attribute: Option<&'a String>,
    room: Option<&'a String>,
    landmark: Option<&'a Object>,
}

impl<'a> Reference<'a> {
    /// `None` if the object is not on the map and no landmark leads to it.
    fn draw(object: &'a Object, site: &'a Site, random: &mut StdRng) -> Option<Self> {
        let is_unique =
            |one: &Object| site.objects.iter().filter(|other| other.label == one.label).count() <= 1;
        let chance = if is_unique(object) { 0.5 } else { 1.0 };
        let is_landmark = |other: &&Object| {
            other.mapped
                && other.support.is_none()
                && other.id != object.id
                && is_unique(other)
                && is_by(object, other)
        };
        let support =
            site.objects.iter().filter(is_landmark).find(|other| object.support.as_ref() == Some(&other.id));
        let landmark = match object.mapped {
            true => {
                support.or(site.objects.iter().find(is_landmark)).filter(|_| random.random_bool(0.5 * chance))
            }
            false => Some(support?),
        };
        Some(Self {
            object,
            attribute: object.attributes.first().filter(|_| random.random_bool(0.7 * chance)),
            room: object
                .room
                .as_ref()
                .filter(|_| random.random_bool(if landmark.is_some() { 0.05 } else { 0.4 * chance })),
            landmark,
        })
    }

    fn fits(&self, other: &Object) -> bool {
        other.label == self.object.label
            && self.attribute.is_none_or(|attribute| other.attributes.contains(attribute))
            && self.room.is_none_or(|room| other.room.as_ref() == Some(room))
            && self.landmark.is_none_or(|landmark| is_by(other, landmark))
    }

    fn into_goal(self, errand: Errand, site: &Site, random: &mut StdRng) -> (Goal, String) {
        let Self { object, attribute, room, landmark } = self;
        let targets: Vec<String> =
            site.objects.iter().filter(|other| self.fits(other)).map(|other| other.id.clone()).collect();
        let qualified =
            |noun: &str| attribute.map_or(noun.to_owned(), |attribute| format!("{attribute} {noun}"));
        let mut name = qualified(&object.label);
        let noun = match random.random_range(0..10) {
            0 if errand == Errand::Press && object.label == "floor panel" => {
                qualified(&draw(wording::PANEL, random))
            }
            1 | 2 if object.mapped && !targets.is_empty() => {
                qualified(object.label.rsplit(' ').next().unwrap_or_default())
            }
            _ => name.clone(),
        };
        if !object.mapped || errand == Errand::Press {
            name.clone_from(&object.label);
        }
        let mut phrase = format!("{} {noun}", draw(wording::ARTICLE, random)).trim().to_owned();
        let mut place = landmark.map(|landmark| format!("the {}", landmark.label));
        if let Some(room) = room {
            *place.as_mut().unwrap_or(&mut phrase) += &format!(" {} the {room}", draw(wording::IN, random));
        }
        let clause = match place {
            Some(place) if !object.mapped && random.random_bool(0.25) => {
                wording::search_clause(errand, &phrase, &place, random)
            }
            Some(place) => {
                let preposition =
                    draw(if object.support.is_some() { wording::ON } else { wording::NEAR }, random);
                wording::clause(errand, &format!("{phrase} {preposition} {place}"), random)
            }
            None if targets == [object.id.clone()] && random.random_bool(0.03) => {
                wording::clause(errand, &object.id, random)
            }
            None => wording::clause(errand, &phrase, random),
        };
        (Goal { errand, name, targets, landmark: landmark.map(|landmark| landmark.id.clone()) }, clause)
    }
}

fn is_by(object: &Object, landmark: &Object) -> bool {
    object.support.as_ref() == Some(&landmark.id) || object.point().distance(landmark.point()) < NEAR
}
