use crate::rig::*;

fn restarted(rig: &Rig) -> Rig {
    Rig::boot(settings(), rig.gate.saved())
}

fn first_motion(mut rig: Rig) -> Option<MotionState> {
    rig.step(ms(100));
    rig.open()
}

#[test]
fn latches_survive_a_restart_and_are_released_all_together_or_not_at_all() {
    let mut rig = Rig::new();
    (rig.estop, rig.charge) = (Some(true), Some(0.01));
    rig.step(ms(10));
    let mut rig = restarted(&rig);
    assert_eq!(rig.release(), Err(Refusal::Persists(Cause::BatteryCritical)));
    rig.run(ms(500));
    assert_eq!(Vec::from(rig.gate.holds(rig.now)), [Cause::Estop, Cause::BatteryCritical]);
    assert_eq!((rig.release(), rig.gate.saved().latches, rig.sits.len()), (Ok(()), Causes::default(), 0));
}

#[test]
fn an_unreadable_latch_holds_everything_until_a_release() {
    let mut rig = Rig::boot(settings(), Saved::unreadable());
    rig.step(ms(100));
    rig.teleop(AHEAD);
    rig.assert_stopped(Cause::LatchUnreadable);
    rig.teleop(STOP);
    assert_eq!((rig.release(), rig.open()), (Ok(()), Some(MotionState::Pending)));
}

#[test]
fn latches_are_saved_by_name_and_an_unknown_one_is_an_error() {
    let saved =
        Saved { latches: vec![Cause::BatteryLost, Cause::Estop, Cause::Estop].into(), needs_answer: true };
    let text = serde_json::to_string(&saved).unwrap();
    assert_eq!(text, r#"{"latches":["estop","battery_lost"],"needs_answer":true}"#);
    assert_eq!(serde_json::from_str::<Saved>(&text).unwrap(), saved);
    assert!(serde_json::from_str::<Saved>(&text.replace("estop", "other")).is_err());
}

#[test]
fn after_a_crash_the_first_motion_needs_an_answer() {
    assert_eq!(first_motion(restarted(&Rig::new())), Some(MotionState::Pending));
}

#[test]
fn a_clean_shutdown_needs_an_answer_afterwards_only_if_it_cut_a_motion_short() {
    for (mut rig, expected) in
        [(Rig::new(), MotionState::Approved), (Rig::new().moving(), MotionState::Pending)]
    {
        rig.send(Input::Shutdown);
        assert_eq!(first_motion(restarted(&rig)), Some(expected));
    }
}

#[test]
fn a_new_agent_voids_the_motion_and_needs_an_answer() {
    let mut rig = Rig::new().moving();
    (rig.lease.agent_id, rig.lease.sequence) = (2, 0);
    rig.assert_voided(Cause::Lease);
}

#[test]
fn after_a_crash_a_robot_that_is_still_running_is_stopped() {
    for twist in [AHEAD, STOP] {
        let mut rig = restarted(&Rig::new().moving());
        rig.odometry = None;
        rig.run(ms(3500));
        for step in 0..5 {
            rig.odometry = Some((Pose::new(0.05 * f64::from(step), 0.0, 0.0), twist));
            rig.step(ms(100));
        }
        assert_eq!(rig.published.last(), Some(&(rig.now, STOP)), "{twist:?}");
    }
}

#[test]
fn once_it_has_been_seen_still_the_robot_is_left_to_its_own_controls() {
    let mut rig = restarted(&Rig::new().moving());
    rig.run(ms(400));
    rig.odometry = Some((Pose::default(), AHEAD));
    rig.run(ms(400));
    assert_eq!(rig.published, []);
}
