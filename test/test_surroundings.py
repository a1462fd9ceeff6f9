"""What stands in the way: an obstacle, a keep-out zone, and another source of velocity."""

import json
import math

from geometry_msgs.msg import Twist

# Of the generic profile.
HALF_LENGTH, HALF_WIDTH = 0.35, 0.2
KEEPOUT_FROM_X = 1.2


def keepout_scene(trial):
    """A band across the way, 0.4 m deep and 4 m wide, which no scan shows."""
    trial.write("keepout.pgm", "P2\n4 40\n255\n" + "0\n" * 160)
    mask = {"image": "keepout.pgm", "resolution": 0.1, "origin": [KEEPOUT_FROM_X, -2.0, 0.0], "negate": 0}
    trial.write("keepout.yaml", json.dumps(mask | {"occupied_thresh": 0.65, "free_thresh": 0.196}))
    return trial.scene("keepout_scene.yaml", keepout_mask="keepout.yaml")


def test_the_robot_stops_short_of_an_obstacle_and_goes_on_once_it_has_gone(moving):
    robot = moving.robot
    centre, radius = robot.x, 1.5
    robot.pen = (centre, 0.0, radius)
    moving.until(lambda: "obstacle" in {state.source for state in moving.console.states}, "the obstacle")
    moving.until(lambda: len(moving.console.failures()) >= 3, "the Actor to have retried")
    moving.stops()
    assert math.hypot(robot.x - centre + HALF_LENGTH, abs(robot.y) + HALF_WIDTH) < radius
    assert {"blocked", "unreachable"} & set(moving.console.failures())
    robot.pen = None
    moving.moves()


def test_the_gate_enforces_a_keepout_that_the_agent_does_not_know(make):
    trial = make()
    trial.start(gate={"scene": keepout_scene(trial)}).set_off()
    trial.await_gate("keepout")
    trial.fails_with("blocked")
    trial.stops()
    assert trial.robot.x + HALF_LENGTH < KEEPOUT_FROM_X


def test_a_scene_with_a_keepout_does_not_run_on_a_gate_without_it(make):
    trial = make()
    trial.start(agent={"scene": keepout_scene(trial)})
    trial.console.approves = True
    trial.console.send_goal("Go to the mast.")
    trial.fails_with("gate_masks")
    trial.console.send_cancel()
    trial.has_not_moved()


def test_another_publisher_of_velocity_holds_autonomy_and_is_named(moving):
    rival = moving.node.create_publisher(Twist, "cmd_vel", 1)
    moving.await_gate("other_publisher")
    moving.stops()
    moving.fails_with("other_publisher")
    moving.until(lambda: f"{moving.namespace}/tester publishes" in moving.gate.log, "the rival to be named")
    moving.has_not_moved()
    moving.node.destroy_publisher(rival)
    moving.moves()
