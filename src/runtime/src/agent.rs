use bt_agent_actor::{Actor, Event, Rules, Supervisor, TaskResult, system_prompt};
use bt_agent_model::{Cancel, Model};
use bt_agent_robot::{Pose, Robot};
use bt_agent_skills::{Context, Library, Settings};
use bt_agent_textworld::TextRobot;
use bt_agent_world::Scene;
use std::any::Any;
use std::sync::Arc;

/// A robot with its skills and what it knows. That knowledge lasts from one task to the next.
pub struct Agent {
    supervisor: Supervisor,
    pub rules: Rules,
}

/// Refuses, before any task, a model that could not work with these skills.
pub fn check_model(model: &mut dyn Model, library: &Library) -> Result<(), String> {
    model.check(&system_prompt(), &Supervisor::tools_of(library))
}

impl Agent {
    /// The ids of approval requests come from `seed`, so on a real robot it must be random.
    pub fn new(
        robot: Box<dyn Robot>,
        scene: &Scene,
        library: Library,
        settings: Settings,
        seed: u64,
    ) -> Self {
        // The planner's distance fields are built now, and not in some tick.
        scene.terrain.obstacles().for_each(drop);
        Self {
            supervisor: Supervisor::new(Context::new(robot, scene, settings, seed), library),
            rules: Rules::default(),
        }
    }

    /// The generic robot with the inspection skills, in the text world.
    pub fn in_text_world(scene: &Arc<Scene>, start: Pose) -> Result<Self, String> {
        let settings = Settings::default();
        let robot = TextRobot::new(scene.clone(), start, &settings.profile)?;
        Ok(Self::new(Box::new(robot), scene, Library::inspection(), settings, 0))
    }

    /// Blocks until the task has ended; `cancel` ends it from another thread. No motion is open on return.
    pub fn run_task(
        &mut self,
        actor: &mut dyn Actor,
        instruction: &str,
        cancel: &Cancel,
        observer: &mut dyn FnMut(Event),
    ) -> TaskResult {
        self.supervisor.run_task(actor, instruction, self.rules, cancel, observer)
    }

    /// The robot, if it is of this type.
    pub fn robot<R: Robot>(&mut self) -> Option<&mut R> {
        (self.supervisor.context.robot.as_mut() as &mut dyn Any).downcast_mut()
    }
}
