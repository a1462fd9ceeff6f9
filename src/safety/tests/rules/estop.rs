use crate::rig::*;

const PRESSED: Result<(), Refusal> = Err(Refusal::Persists(Cause::Estop));

fn with_heartbeat(saved: Saved) -> Rig {
    Rig::boot(Settings { estop_heartbeat: Some(ms(300)), ..settings() }, saved)
}

#[test]
fn a_press_stops_the_robot_on_receipt_and_a_false_does_not() {
    let mut rig = Rig::new().moving();
    assert_eq!(rig.send(Input::Estop(false)), AHEAD);
    rig.send(Input::Estop(true));
    rig.assert_stopped(Cause::Estop);
}

#[test]
fn the_briefest_press_latches() {
    let mut rig = Rig::new().moving();
    rig.gate.receive(rig.now, Input::Estop(true));
    rig.estop = Some(false);
    rig.run(ms(2000));
    rig.assert_stopped(Cause::Estop);
}

#[test]
fn a_stop_never_waits_for_approval() {
    let mut rig = Rig::with(|settings| settings.require_approval = true);
    rig.open();
    rig.send(Input::Estop(true));
    assert_eq!((rig.cause(), rig.state()), (Some(Cause::Estop), Some(MotionState::Ended(Cause::Estop))));
}

#[test]
fn clearing_an_estop_resumes_nothing() {
    let mut rig = Rig::new().moving();
    rig.send(Input::Estop(true));
    assert_eq!(rig.release(), PRESSED);
    rig.send(Input::Estop(false));
    assert_eq!((rig.release(), rig.run(ms(200)), rig.cause()), (Ok(()), STOP, None));
    rig.assert_voided(Cause::Estop);
}

#[test]
fn it_blocks_teleop_which_must_return_to_neutral_before_a_release() {
    let mut rig = Rig::new();
    assert_eq!((rig.teleop(AHEAD), rig.send(Input::Estop(true))), (AHEAD, STOP));
    rig.send(Input::Estop(false));
    assert_eq!((rig.teleop(AHEAD), rig.release()), (STOP, Err(Refusal::TeleopNotNeutral)));
    rig.teleop(STOP);
    assert_eq!((rig.release(), rig.command, rig.teleop(AHEAD)), (Ok(()), STOP, AHEAD));
}

#[test]
fn a_second_sender_of_false_cannot_outvote_a_pressed_switch() {
    let mut rig = Rig::new();
    for pressed in [true, false, true, false] {
        rig.send(Input::Estop(pressed));
    }
    rig.estop = Some(false);
    rig.run(ms(1500) - INSTANT);
    assert_eq!(rig.release(), PRESSED);
    rig.step(INSTANT);
    assert_eq!(rig.release(), Ok(()));
}

#[test]
fn a_switch_with_one_sender_can_be_released_at_once_every_time() {
    let mut rig = Rig::new();
    for _ in 0..2 {
        for pressed in [false, false, true, true, true, false, false] {
            rig.send(Input::Estop(pressed));
        }
        assert_eq!(rig.release(), Ok(()));
    }
}

#[test]
fn an_expected_heartbeat_holds_everything_until_it_is_first_heard() {
    let mut rig = with_heartbeat(Saved::default());
    rig.run(ms(1000));
    rig.teleop(AHEAD);
    rig.assert_stopped(Cause::EstopUnheard);
    rig.teleop(STOP);
    rig.send(Input::Estop(false));
    assert_eq!(rig.cause(), None);
}

#[test]
fn a_silent_heartbeat_latches() {
    let mut rig = with_heartbeat(Saved::default());
    rig.step(ms(100));
    rig.send(Input::Estop(false));
    let mut rig = rig.moving();
    assert_eq!((rig.run(ms(300)), rig.step(INSTANT), rig.teleop(AHEAD)), (AHEAD, STOP, STOP));
    rig.teleop(STOP);
    assert_eq!(rig.release(), Err(Refusal::Persists(Cause::EstopSilent)));
    rig.send(Input::Estop(false));
    rig.assert_stopped(Cause::EstopSilent);
    assert_eq!(rig.release(), Ok(()));
    rig.assert_voided(Cause::EstopSilent);
}

#[test]
fn a_heartbeat_that_comes_too_late_does_not_hide_the_gap() {
    let mut rig = with_heartbeat(Saved::default());
    rig.estop = Some(false);
    rig.step(ms(100));
    rig.step(ms(301));
    rig.assert_stopped(Cause::EstopSilent);
}

#[test]
fn a_saved_silence_is_not_released_until_the_heartbeat_is_back() {
    let mut rig = with_heartbeat(Saved { latches: vec![Cause::EstopSilent].into(), needs_answer: true });
    assert_eq!(rig.release(), Err(Refusal::Persists(Cause::EstopSilent)));
    rig.send(Input::Estop(false));
    assert_eq!(rig.release(), Ok(()));
}

#[test]
fn a_refusal_says_what_is_in_the_way() {
    for (refusal, words) in [
        (Refusal::Persists(Cause::Estop), "must report false"),
        (Refusal::Persists(Cause::BatteryCritical), "critically low"),
        (Refusal::TeleopNotNeutral, "return to neutral"),
    ] {
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}
