"""Namespaces, velocity types, TF, and the built-in simulator."""

import math

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import TwistStamped
from harness.processes import WORKSHOP
from harness.rig import Rig, call
from harness.robot import Robot
from harness.velocity import ZERO, velocity_of
from nav_msgs.msg import Odometry
from rclpy.time import Time
from std_msgs.msg import String


def simulated(make, calls, start, **shared):
    """The three nodes with the pose from TF. The list grows with the simulator's odometry."""
    rig, odometry = make(Rig, scene=WORKSHOP, **shared), []
    rig.node.create_subscription(Odometry, "odom", lambda message: odometry.append(message), 1)
    rig.sim = rig.launch("sim", start=start)
    rig.start_gate()
    rig.start_agent(calls)
    rig.await_gate()
    rig.await_agent()
    rig.console.approves = True
    return rig, odometry


def test_a_task_runs_in_the_simulator_without_a_namespace(make):
    calls = [call("navigate", target="panel_1"), call("survey"), call("press", target="panel_1")]
    rig, odometry = simulated(make, [*calls, call("finish", outcome="done")], [3.6, -0.4, 0.0], namespace="/")
    result = rig.console.result(rig.console.send_goal("Press the floor panel.")).result
    assert (result.outcome, rig.console.failures()) == ("done", [])
    assert [request.skill for request in rig.console.requests] == ["navigate", "press"]
    place = odometry[-1].pose.pose.position
    assert math.dist((place.x, place.y), (5.0, -1.0)) < 0.3
    rig.sim.terminate()
    rig.until(rig.sim.has_ended, "the simulator to end")
    assert "collisions: 0" in rig.sim.log
    # DDS, too, complains there.
    assert all("error" not in process.log.lower() for process in rig.processes)


def test_silent_tf_stops_the_simulated_robot(make):
    rig, odometry = simulated(
        make, [call("navigate", target="rack_1")] * 50, [0.0, 0.0, 0.0], use_sim_time=True
    )
    mute = rig.node.create_publisher(String, "sim/mute", 1)
    rig.console.send_goal("Go to the rack.")
    rig.until(lambda: odometry and velocity_of(odometry[-1].twist) != ZERO, "the robot to move")
    rig.until(mute.get_subscription_count, "the simulator")
    mute.publish(String(data="tf"))
    rig.await_gate("pose")
    rig.until(lambda: "stale_pose" in rig.console.failures(), "the skill to fail")
    rig.until(lambda: velocity_of(odometry[-1].twist) == ZERO, "the robot to stop")
    del odometry[:-1]
    rig.until(lambda: len(odometry) > 40, "more odometry")
    assert odometry[-1].pose == odometry[0].pose


def test_two_robots_in_two_namespaces_do_not_hear_each_other(make):
    rex = make(namespace="/yard/rex").start().set_off()
    fido = make(namespace="/yard/fido", loop=rex.loop).start()
    fido.has_not_moved()
    fido.set_off()
    rex.console.send_estop(True)
    rex.await_gate("estop")
    rex.stops()
    fido.moves()
    assert {"estop", "other_publisher"}.isdisjoint(state.source for state in fido.console.states)

    topics = {name for name, _ in rex.node.get_topic_names_and_types() if not name.startswith("/yard/")}
    assert topics <= {"/diagnostics", "/parameter_events", "/rosout"}


def test_every_stamped_command_has_a_fresh_stamp_the_last_resort_too(make):
    trial = make(stamped_cmd_vel=True).start().set_off()
    trial.console.stick = (-0.2, 0.0, 0.0)
    trial.until(lambda: trial.robot.velocity == trial.console.stick, "the operator's command")
    trial.gate.kill()
    trial.ends(trial.gate)
    killed_at = trial.node.get_clock().now().nanoseconds
    trial.stops()

    commands = trial.robot.commands
    stamps = [Time.from_msg(command.header.stamp).nanoseconds for command in commands]
    assert len(set(stamps)) == len(stamps)
    assert stamps[-1] > killed_at
    assert {command.header.frame_id for command in commands} == {"base_link"}


def test_a_velocity_type_mismatch_is_named(make):
    rig, problems = make(Rig), set()
    Robot(rig.node, stamped=True)
    rig.start_gate(remappings={"cmd_vel_teleop": "stick"})
    rig.node.create_publisher(TwistStamped, "stick", 1)

    def note(diagnostics):
        problems.update(pair.value for status in diagnostics.status for pair in status.values)

    def is_named(topic):
        words = (f"/{topic}:", "TwistStamped", "stamped_cmd_vel")
        return any(all(word in problem for word in words) for problem in problems)

    rig.node.create_subscription(DiagnosticArray, "/diagnostics", note, 10)
    rig.until(lambda: is_named("cmd_vel"), "the driver's type to be named")
    rig.until(lambda: is_named("stick"), "the stick's type to be named")
