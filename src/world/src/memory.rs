//! The scene graph: what the agent knows, from the scene file and from looking.

use crate::{Object, Scene, similar_words, words};
use bt_agent_robot::{Detection, Point};
use std::collections::HashMap;

/// A detection this near a known object with its label is that object.
const SAME_OBJECT: f64 = 0.5;
/// A new object takes its room from a known one this near.
const SAME_ROOM: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Known {
    pub id: String,
    pub label: String,
    pub position: [f64; 3],
    pub attributes: Vec<String>,
    pub room: Option<String>,
    pub support: Option<String>,
    pub pressable: bool,
    /// As last read, and `state` as last seen.
    pub text: Option<String>,
    pub state: Option<String>,
}

impl Known {
    pub fn point(&self) -> Point {
        self.position.into()
    }

    fn distance(&self, position: [f64; 3]) -> f64 {
        self.position.iter().zip(position).map(|(own, other)| (own - other).powi(2)).sum::<f64>().sqrt()
    }

    /// How far the detection is from it, if place and label allow that it shows this object.
    fn mismatch(&self, detection: &Detection) -> Option<f64> {
        let distance = Some(self.distance(detection.position)).filter(|&distance| distance <= SAME_OBJECT)?;
        // A detector's `table` is the scene's `dining table`.
        let (own, seen) = (words(&self.label), words(&detection.label));
        own.last().zip(seen.last()).filter(|(own, seen)| similar_words(own, seen)).map(|_| distance)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Memory {
    objects: Vec<Known>,
    by_id: HashMap<String, usize>,
}

impl Memory {
    /// Leaves out unmapped objects, and all text.
    pub fn of(scene: &Scene) -> Self {
        let mut memory = Self::default();
        for object in scene.objects.iter().filter(|object| object.mapped) {
            let Object { id, label, position, attributes, room, support, pressable, .. } = object.clone();
            memory.insert(Known {
                id,
                label,
                position,
                attributes,
                room,
                support,
                pressable,
                text: None,
                state: None,
            });
        }
        for object in &mut memory.objects {
            object.support.take_if(|support| !memory.by_id.contains_key(support));
        }
        memory
    }

    pub fn objects(&self) -> &[Known] {
        &self.objects
    }

    pub fn get(&self, id: &str) -> Option<&Known> {
        self.by_id.get(id).map(|&index| &self.objects[index])
    }

    fn insert(&mut self, object: Known) -> usize {
        self.by_id.insert(object.id.clone(), self.objects.len());
        self.objects.push(object);
        self.objects.len() - 1
    }

    /// For each detection, the index of the known object that it shows. The closest pairs are settled first, so
    /// that no object takes its neighbour's detection.
    pub fn identify(&self, frame: &[Detection]) -> Vec<Option<usize>> {
        let mut known: Vec<_> =
            frame.iter().map(|detection| self.by_id.get(detection.id.as_ref()?).copied()).collect();
        let mut pairs = Vec::new();
        for (place, detection) in frame.iter().enumerate().filter(|(_, detection)| detection.id.is_none()) {
            let objects = self.objects.iter().enumerate();
            pairs.extend(
                objects.filter_map(|(index, object)| Some((object.mismatch(detection)?, place, index))),
            );
        }
        pairs.sort_by(|left, right| left.0.total_cmp(&right.0));
        for (_, place, index) in pairs {
            if known[place].is_none() && !known.contains(&Some(index)) {
                known[place] = Some(index);
            }
        }
        known
    }

    /// The detection that shows the object with this id.
    pub fn find_in<'a>(&self, frame: &'a [Detection], id: &str) -> Option<&'a Detection> {
        let index = self.by_id.get(id)?;
        frame.get(self.identify(frame).iter().position(|known| known.as_ref() == Some(index))?)
    }

    /// Takes in one frame. For each usable detection it gives the object's index, and whether it is new.
    pub fn merge(&mut self, frame: &[Detection]) -> Vec<(usize, bool)> {
        let mut seen = Vec::with_capacity(frame.len());
        for (detection, known) in frame.iter().zip(self.identify(frame)) {
            if !Object::is_valid_position(detection.position) {
                continue;
            }
            let index = known.unwrap_or_else(|| self.insert(self.discover(detection)));
            let object = &mut self.objects[index];
            object.position = detection.position;
            if let Some(text) = &detection.text {
                object.text = Some(text.chars().take(500).collect());
            }
            if let Some(state) = &detection.state {
                object.pressable |= [Detection::PRESSED, Detection::RELEASED].contains(&state.as_str());
                object.state = Some(one_line(state));
            }
            seen.push((index, known.is_none()));
        }
        seen
    }

    fn discover(&self, detection: &Detection) -> Known {
        let label = one_line(&detection.label);
        let given = detection.id.clone().filter(|id| Object::is_valid_id(id) && !self.by_id.contains_key(id));
        let id = given.unwrap_or_else(|| {
            let stem: String = label
                .chars()
                .take(25)
                .map(|letter| if letter.is_alphanumeric() { letter } else { '_' })
                .collect();
            (1..)
                .map(|number| format!("{stem}_{number}"))
                .find(|id| !self.by_id.contains_key(id))
                .unwrap_or_default()
        });
        let distance = |object: &Known| object.point().distance(detection.position.into());
        let neighbour = (self.objects.iter())
            .filter(|object| object.room.is_some() && distance(object) < SAME_ROOM)
            .min_by(|left, right| distance(left).total_cmp(&distance(right)));
        Known {
            id,
            label,
            position: detection.position,
            attributes: detection.attributes.iter().take(8).map(|attribute| one_line(attribute)).collect(),
            room: neighbour.and_then(|object| object.room.clone()),
            support: None,
            pressable: false,
            text: None,
            state: None,
        }
    }
}

/// Another node's words must not be able to start a line of their own in a prompt.
fn one_line(text: &str) -> String {
    text.chars().take(120).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
