from contextlib import ExitStack

import pytest
import rclpy
from rclpy.signals import SignalHandlerOptions

pytest.register_assert_rewrite("harness")

from harness.processes import check_isolation  # noqa: E402
from harness.trial import Trial  # noqa: E402


@pytest.fixture
def make(tmp_path):
    """Makes rigs, and ends them after the test. pytest shows their logs if it failed."""
    check_isolation()
    with ExitStack() as stack:
        rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
        stack.callback(rclpy.shutdown)

        def make_rig(kind=Trial, **options):
            rig = stack.enter_context(kind(tmp_path, **options))
            stack.callback(lambda: print(rig.logs()))
            return rig

        yield make_rig


@pytest.fixture
def moving(make):
    """In mid-motion, with an Actor that retries forever and an operator who approves everything."""
    return make().start().set_off()


@pytest.fixture
def unattended(make):
    """In mid-motion with `require_approval: false`, and nobody answering."""
    trial = make(require_approval=False).start().set_off()
    trial.console.approves = False
    return trial
