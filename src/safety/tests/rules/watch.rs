//! The agent's stop for a gate that dies.

use crate::rig::*;

fn watching(rig: &Rig) -> GateWatch {
    let mut watch = GateWatch::default();
    watch.hear(ms(1000), &rig.status());
    watch
}

/// The times, in milliseconds.
fn stops(mut watch: GateWatch, from: u64) -> Vec<u64> {
    (from..from + 3000).step_by(10).filter(|&now| watch.stop_is_due(ms(now))).collect()
}

#[test]
fn after_200_ms_of_silence_in_motion_the_agent_sends_stops_for_two_seconds() {
    let expected: Vec<u64> = (1200..3200).step_by(20).collect();
    let (mut approved, mut teleoperated) = (Rig::new(), Rig::new());
    approved.open();
    teleoperated.teleop(AHEAD);
    for rig in [Rig::new().moving(), approved, teleoperated] {
        assert_eq!(stops(watching(&rig), 1000), expected);
    }
}

#[test]
fn an_agent_that_wakes_late_still_sends_them_all() {
    assert_eq!(stops(watching(&Rig::new().moving()), 60_000).len(), 100);
}

#[test]
fn a_gate_that_dies_at_rest_or_was_never_heard_draws_no_stop() {
    let mut waiting = Rig::with(|settings| settings.require_approval = true);
    waiting.open();
    for watch in [GateWatch::default(), watching(&Rig::new()), watching(&waiting)] {
        assert!(stops(watch, 1000).is_empty());
    }
}

#[test]
fn only_the_gate_that_moved_the_robot_can_say_that_it_is_at_rest() {
    for (boot_id, expected) in [(BOOT, 0), (BOOT + 1, 100)] {
        let mut watch = watching(&Rig::new().moving());
        watch.hear(ms(1100), &GateStatus { boot_id, ..Rig::new().status() });
        assert_eq!(stops(watch, 1100).len(), expected);
    }
}
