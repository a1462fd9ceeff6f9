//! The true state of a scene's objects: what shows, what is pressed, what has opened.

use bt_agent_robot::{Detection, Point};
use bt_agent_world::Scene;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The cameras look all round, to this distance.
pub const SIGHT: f64 = 3.5;
const LEGIBLE: f64 = 3.0;
/// A panel goes down under a robot that comes to rest with its centre this near. Walking over it does nothing.
const PANEL_RADIUS: f64 = 0.2;
const PRESS_SECONDS: f64 = 0.3;

/// Something that truly happened to an object, by its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Visit(String),
    Capture(String),
    Press(String),
    /// The text of a report.
    Report(String),
}

#[derive(Clone, Debug)]
pub struct Objects {
    pub scene: Arc<Scene>,
    /// In order. The grader reads this, never the agent's word.
    pub record: Vec<Deed>,
    /// Indices into the scene's objects, as are the other numbers here.
    panels: Vec<usize>,
    presses: Vec<usize>,
    open: Vec<usize>,
    pub down: Option<usize>,
    rested_seconds: f64,
}

impl Objects {
    pub fn new(scene: Arc<Scene>) -> Self {
        let panels = (0..scene.objects.len()).filter(|&index| scene.objects[index].pressable).collect();
        Self {
            scene,
            record: Vec::new(),
            panels,
            presses: Vec::new(),
            open: Vec::new(),
            down: None,
            rested_seconds: 0.0,
        }
    }

    /// Lets `seconds` pass with the robot at `place`. Returns a panel that has just gone down.
    pub fn weigh(&mut self, place: Point, is_at_rest: bool, seconds: f64) -> Option<usize> {
        let distance = |panel: &usize| self.scene.objects[*panel].point().distance(place);
        self.down = self.down.filter(|panel| distance(panel) <= PANEL_RADIUS);
        self.rested_seconds = if is_at_rest { self.rested_seconds + seconds } else { 0.0 };
        if self.down.is_some() || self.rested_seconds < PRESS_SECONDS {
            return None;
        }
        let under = self.panels.iter().copied().filter(|panel| distance(panel) <= PANEL_RADIUS);
        self.down = under.min_by(|left, right| distance(left).total_cmp(&distance(right)));
        self.down
    }

    /// Records a press, and opens whatever it completes the sequence for.
    pub fn press(&mut self, panel: usize) {
        let objects = &self.scene.objects;
        self.record.push(Deed::Press(objects[panel].id.clone()));
        self.presses.push(panel);
        for (index, container) in objects.iter().enumerate() {
            let latest =
                self.presses.iter().rev().take(container.opened_by.len()).map(|&panel| &objects[panel].id);
            if !container.opened_by.is_empty() && latest.eq(container.opened_by.iter().rev()) {
                self.open.push(index);
            }
        }
    }

    pub fn is_visible(&self, index: usize, place: Point) -> bool {
        let object = &self.scene.objects[index];
        object.point().distance(place) <= SIGHT
            && object.inside.as_ref().is_none_or(|container| {
                self.open.iter().any(|&open| self.scene.objects[open].id == *container)
            })
            && self.scene.terrain.in_sight(place, object.point())
    }

    pub fn detections(&self, place: Point) -> Vec<Detection> {
        let visible =
            self.scene.objects.iter().enumerate().filter(|(index, _)| self.is_visible(*index, place));
        visible
            .map(|(index, object)| {
                let state = match (object.pressable, object.opened_by.is_empty()) {
                    (true, _) => {
                        Some(if self.down == Some(index) { Detection::PRESSED } else { Detection::RELEASED })
                    }
                    (false, false) => Some(if self.open.contains(&index) { "open" } else { "closed" }),
                    (false, true) => None,
                };
                Detection {
                    id: Some(object.id.clone()),
                    label: object.label.clone(),
                    score: 1.0,
                    position: object.position,
                    attributes: object.attributes.clone(),
                    text: object.text.clone().filter(|_| object.point().distance(place) <= LEGIBLE),
                    state: state.map(Into::into),
                }
            })
            .collect()
    }
}
