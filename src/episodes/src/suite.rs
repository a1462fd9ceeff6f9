//! Generated sites and tasks, written as a suite for the benchmark.

use crate::assignment::{Assignment, Errand, Goal};
use bt_agent_bench::{GoalEntry, Suite, TaskSpec, check_task};
use bt_agent_textworld::generate::{Setting, Site};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use std::path::Path;
use std::sync::Arc;

const TASKS_A_SITE: usize = 10;
const DRAWS_A_SITE: usize = 50;

/// Returns the number of sites. Every task has passed the checks of `bt-agent check`.
pub fn write_suite(folder: &Path, count: usize, seed: u64) -> Result<usize, String> {
    let scenes = folder.join("scenes");
    std::fs::create_dir_all(&scenes).map_err(|error| format!("{}: {error}", scenes.display()))?;
    let (mut random, mut tasks, mut sites) = (StdRng::seed_from_u64(seed), Vec::new(), 0);
    while tasks.len() < count {
        sites += 1;
        let setting = if sites % 3 == 0 { Setting::Works } else { Setting::Home };
        // Without the top bit, which the sites of training episodes have.
        let site =
            Site { name: format!("site_{sites}"), ..Site::generate(setting, random.random::<u64>() >> 1) };
        site.save(&scenes).map_err(|error| error.to_string())?;
        let scene = Arc::new(site.scene());
        let drawn = (0..DRAWS_A_SITE).map(|number| task(&site, Assignment::draw(&site, &mut random), number));
        let wanted = TASKS_A_SITE.min(count - tasks.len());
        tasks.extend(drawn.filter(|task| check_task(task, &scene).errors.is_empty()).take(wanted));
    }
    Suite::save(folder, tasks).map_err(|error| error.to_string())?;
    Ok(sites)
}

fn task(site: &Site, assignment: Assignment, number: usize) -> TaskSpec {
    let entries: Option<Vec<_>> = assignment.goals.iter().map(|goal| entry(site, goal)).collect();
    let category = match entries.as_deref() {
        None => "infeasible",
        Some([GoalEntry::Press(_)]) => "interaction",
        Some([GoalEntry::Report { .. }]) => "inspection",
        Some([_]) => "search",
        Some(_) => "multi_target",
    };
    TaskSpec {
        id: format!("{}_{number}", site.name),
        category: category.into(),
        scene: format!("scenes/{}.yaml", site.name).into(),
        start: None,
        instruction: assignment.instruction,
        ordered: false,
        goal: entries.unwrap_or(vec![GoalEntry::Infeasible]),
        max_calls: None,
    }
}

/// `None` if all that fits the goal's words is absent or sealed in.
fn entry(site: &Site, goal: &Goal) -> Option<GoalEntry> {
    let reachable =
        site.objects.iter().filter(|object| site.sealed_room.is_none() || object.room != site.sealed_room);
    let (targets, others): (Vec<_>, Vec<_>) = reachable.partition(|object| goal.targets.contains(&object.id));
    let ids: Vec<String> = targets.iter().map(|object| object.id.clone()).collect();
    (!ids.is_empty()).then(|| match goal.errand {
        Errand::Visit => GoalEntry::Visit(ids),
        Errand::Photograph => GoalEntry::Capture(ids),
        Errand::Press => GoalEntry::Press(ids),
        Errand::Read => {
            let [accept, reject] = [targets, others]
                .map(|objects| objects.iter().filter_map(|object| object.text.clone()).collect());
            GoalEntry::Report { accept, reject }
        }
    })
}
