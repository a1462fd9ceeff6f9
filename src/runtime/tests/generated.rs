mod common;

use bt_agent_textworld::Deed;
use bt_agent_textworld::generate::{Setting, Site};
use common::*;
use std::sync::Arc;

#[test]
fn every_mapped_object_of_a_generated_site_is_reached_and_captured_untouched() {
    let mut wrong = Vec::new();
    for seed in 0..60 {
        let site = Site::generate(if seed % 3 == 0 { Setting::Works } else { Setting::Home }, seed);
        let scene = Arc::new(site.scene());
        let mut agent = agent_in(&scene);
        for object in scene.objects.iter().filter(|object| object.mapped) {
            let id = &object.id;
            let press =
                if object.pressable { format!("survey(); press({id}); press({id});") } else { String::new() };
            let result = run(&mut agent, &format!("navigate({id}); capture({id}); {press} finish(done)"));
            let record = text_robot(&mut agent).world.record();
            let is_right = if object.room == site.sealed_room {
                codes(&result)[0] == "unreachable"
            } else {
                codes(&result).iter().all(|code| *code == "ok")
                    && record.contains(&Deed::Visit(id.clone()))
                    && record.contains(&Deed::Capture(id.clone()))
            };
            if !is_right {
                wrong.push(format!(
                    "{} {id}: {:?}",
                    site.name,
                    result.steps.iter().map(|step| &step.feedback).collect::<Vec<_>>()
                ));
            }
        }
        let world = &text_robot(&mut agent).world;
        assert_eq!(world.collisions, 0, "{}", site.name);
        let presses = world.record().iter().filter(|deed| matches!(deed, Deed::Press(_))).count();
        assert_eq!(
            presses,
            2 * scene.objects.iter().filter(|object| object.pressable).count(),
            "{}",
            site.name
        );
    }
    assert!(wrong.is_empty(), "{} wrong:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn the_coarse_virtual_step_gives_the_outcomes_of_a_real_robots_tick() {
    for seed in 100..104 {
        let scene = Arc::new(Site::generate(Setting::Home, seed).scene());
        let errand = |object: &bt_agent_world::Object| {
            format!("navigate({0}); survey(); capture({0}); press({0});", object.id)
        };
        let script = scene.objects.iter().step_by(4).map(errand).collect::<String>() + "finish(done)";
        let [coarse, fine] = [100, 10].map(|milliseconds| {
            let mut agent = agent_in(&scene);
            text_robot(&mut agent).step = std::time::Duration::from_millis(milliseconds);
            let result = run(&mut agent, &script);
            (codes(&result).join(" "), text_robot(&mut agent).world.record().to_vec())
        });
        assert!(coarse.1.len() > 5);
        assert_eq!(coarse, fine);
    }
}
