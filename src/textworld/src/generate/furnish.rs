//! Fills a floor plan with objects.

use super::Setting;
use super::catalogue::{self, RoomKind};
use super::floor_plan::{FloorPlan, Rectangle, decimetres};
use bt_agent_robot::Point;
use bt_agent_world::{OCCUPIED, Object};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, rngs::StdRng};

/// Between furniture and its wall, so that the map tells the two apart.
const WALL_GAP: f64 = 0.1;
const TRIES: usize = 12;

struct Furnisher<'a> {
    plan: &'a mut FloorPlan,
    random: &'a mut StdRng,
    names: Vec<&'static str>,
    objects: Vec<Object>,
}

/// Returns the objects and the rooms' names.
pub fn furnish(
    plan: &mut FloorPlan,
    setting: Setting,
    random: &mut StdRng,
) -> (Vec<Object>, Vec<&'static str>) {
    let mut kinds: Vec<&RoomKind> = catalogue::rooms(setting).iter().collect();
    kinds.shuffle(random);
    kinds.truncate(plan.rooms.len());
    let open_rooms = plan.rooms.len() - usize::from(plan.sealed.is_some());
    let names = kinds.iter().map(|kind| kind.name).collect();
    let mut furnisher = Furnisher { plan, random, names, objects: Vec::new() };
    furnisher.add_panels(open_rooms);
    for (room, kind) in kinds.into_iter().enumerate() {
        if furnisher.random.random_bool(0.6) {
            furnisher.add_notice(room);
        }
        furnisher.add_furniture(room, kind);
    }
    (furnisher.objects, furnisher.names)
}

impl Furnisher<'_> {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices.choose(self.random).copied().unwrap_or_default()
    }

    fn add(&mut self, label: &str, place: Point, height: f64, room: usize) -> &mut Object {
        let number = 1 + self.objects.iter().filter(|object| object.label == label).count();
        let position = [place.x, place.y, height].map(|metres| (metres * 100.0).round() / 100.0);
        let object = Object::new(format!("{}_{number}", label.replace(' ', "_")), label, position);
        self.objects.push(Object { room: Some(self.names[room].into()), ..object });
        let last = self.objects.len() - 1;
        &mut self.objects[last]
    }

    /// Takes a free place against one of the room's walls.
    fn against_wall(&mut self, room: usize, length: f64, depth: f64) -> Option<Rectangle> {
        let inner = self.plan.rooms[room].grown(-WALL_GAP);
        let area = (0..TRIES).find_map(|_| {
            let (is_upright, is_far) = (self.random.random_bool(0.5), self.random.random_bool(0.5));
            let size = if is_upright { Point::new(depth, length) } else { Point::new(length, depth) };
            let slack = inner.size() - size;
            let along = decimetres(self.random, 0.5, if is_upright { slack.y } else { slack.x } - 0.5);
            let across = f64::from(u8::from(is_far));
            let low = inner.low
                + if is_upright {
                    Point::new(across * slack.x, along)
                } else {
                    Point::new(along, across * slack.y)
                };
            Some(Rectangle { low, high: low + size })
                .filter(|area| !self.plan.taken.iter().any(|taken| taken.overlaps(*area)))
        })?;
        self.plan.taken.push(area.grown(0.3));
        Some(area)
    }

    fn add_solid(
        &mut self,
        room: usize,
        label: &str,
        length: f64,
        depth: f64,
    ) -> Option<(String, Rectangle)> {
        let area = self.against_wall(room, length, depth)?;
        self.plan.paint(area, OCCUPIED);
        Some((self.add(label, area.centre(), 0.5, room).id.clone(), area))
    }

    fn add_furniture(&mut self, room: usize, kind: &RoomKind) {
        let count = self.random.random_range(3..=5);
        for &(label, length, depth, top) in kind.furniture.sample(self.random, count) {
            let Some((id, area)) = self.add_solid(room, label, length, depth) else { continue };
            let things = if top > 0.0 { self.random.random_range(0..=2) } else { 0 };
            for _ in 0..things {
                let offset = Point::new(
                    area.size().x * self.random.random_range(-0.3..0.3),
                    area.size().y * self.random.random_range(-0.3..0.3),
                );
                let (label, colour) = (self.pick(kind.things), self.pick(&catalogue::COLOURS));
                let (is_mapped, has_colour) = (self.random.random_bool(0.65), self.random.random_bool(0.6));
                let thing = self.add(label, area.centre() + offset, top + 0.05, room);
                (thing.mapped, thing.support) = (is_mapped, Some(id.clone()));
                thing.attributes.extend(has_colour.then(|| colour.into()));
            }
        }
    }

    fn add_notice(&mut self, room: usize) {
        let Some(area) = self.against_wall(room, 0.6, 0.0) else { return };
        let (label, number) = (self.pick(&catalogue::NOTICES), self.random.random_range(1..100));
        let text = match (label, self.random.random_bool(0.7)) {
            ("gauge" | "display", _) => format!("{number} {}", self.pick(&catalogue::UNITS)),
            (_, true) => format!("{} {number}", self.pick(&catalogue::WORDS)),
            (_, false) => format!("{} {}", self.pick(&catalogue::WORDS), self.pick(&catalogue::WORDS)),
        };
        self.add(label, area.centre(), 1.3, room).text = Some(text);
    }

    /// One to three panels of different colours, each in a room of its own, and often a container that they open.
    fn add_panels(&mut self, open_rooms: usize) {
        let mut rooms: Vec<usize> = (0..open_rooms).collect();
        rooms.shuffle(self.random);
        rooms.truncate(self.random.random_range(1..=3));
        let mut panels = Vec::new();
        for (&room, &colour) in
            rooms.iter().zip(catalogue::COLOURS.sample(self.random, 3).collect::<Vec<_>>())
        {
            // Off the room's centre, which is where the robot may start.
            let place =
                self.plan.rooms[room].centre() + Point::direction(self.random.random_range(0.0..6.0)) * 0.7;
            self.plan.taken.push(Rectangle::around(place, Point::new(1.6, 1.6)));
            let panel = self.add("floor panel", place, 0.0, room);
            (panel.pressable, panel.attributes) = (true, vec![colour.into()]);
            panels.push(panel.id.clone());
        }
        let (label, valuable, room) = (
            self.pick(&catalogue::CONTAINERS),
            self.pick(&catalogue::VALUABLES),
            self.random.random_range(0..open_rooms),
        );
        if self.random.random_bool(0.7)
            && let Some((id, area)) = self.add_solid(room, label, 0.8, 0.5)
        {
            panels.truncate(if label == "chest" { 1 } else { 2 });
            self.objects
                .iter_mut()
                .filter(|object| object.id == id)
                .for_each(|container| container.opened_by = panels.clone());
            let content = self.add(valuable, area.centre(), 0.4, room);
            (content.mapped, content.inside) = (false, Some(id));
        }
    }
}
