"""The agent's own leases reach the gate over a link that delays, repeats or reorders them."""

from collections import deque

import pytest
from bt_agent.msg import Lease


class Link:
    def __init__(self, node):
        self.deliver = node.create_publisher(Lease, "gate/lease", 200).publish
        self.carry = self.deliver
        node.create_subscription(Lease, "link", lambda lease: self.carry(lease), 200)


@pytest.fixture
def linked(make):
    trial = make()
    trial.link = Link(trial.node)
    return trial.start(agent={"remappings": {"gate/lease": "link"}}).set_off()


def test_a_repeated_lease_does_not_keep_the_robot_moving(linked):
    link, leases = linked.link, []
    link.carry = lambda lease: (leases.append(lease), link.deliver(lease))
    linked.until(lambda: leases and leases[-1].velocity.linear.x > 0, "a lease to drive")
    link.carry = lambda _: link.deliver(leases[-1])
    linked.stops()
    linked.fails_with("lease")
    linked.has_not_moved()
    link.carry = link.deliver
    linked.moves()


def test_delayed_leases_move_nothing(linked):
    link, queue = linked.link, deque()

    # Thirty ticks are well past the lease but short of the grace period, so the motion is still alive.
    def delay(lease):
        queue.append(lease)
        if len(queue) > 30:
            link.deliver(queue.popleft())

    link.carry = delay
    linked.stops()
    linked.has_not_moved()
    link.carry = link.deliver
    linked.moves()


def test_leases_that_arrive_after_the_end_of_their_motion_do_not_undo_the_stop(linked):
    link, held = linked.link, []
    link.carry = held.append
    linked.until(lambda: held, "a lease")
    linked.console.send_cancel()
    linked.until(lambda: held[-1].intent == Lease.END, "the end of the motion")
    link.deliver(held.pop())
    # Renumbered, so that it is not only their order that gives them away.
    for lease in held:
        lease.sequence += 1000
        link.deliver(lease)
    linked.stops()
    linked.falls_silent()
