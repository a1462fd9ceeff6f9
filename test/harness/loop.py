"""One thread does everything: callbacks run only while something is waiting."""

import time

from rclpy.executors import SingleThreadedExecutor

# Only a failure ever takes this long.
LIMIT_S = 40.0


class Loop:
    def __init__(self):
        self.executor = SingleThreadedExecutor()

    def reaches(self, condition, limit_s):
        deadline = time.monotonic() + limit_s
        while not condition():
            left = deadline - time.monotonic()
            if left <= 0:
                return False
            self.executor.spin_once(min(left, 0.05))
        return True

    def until(self, condition, what, limit_s=LIMIT_S):
        __tracebackhide__ = True
        if not self.reaches(condition, limit_s):
            raise TimeoutError(f"waited {limit_s:.0f} s for {what}")

    def spin(self, seconds):
        self.reaches(lambda: False, seconds)

    def result(self, future, what, limit_s=LIMIT_S):
        self.until(future.done, what, limit_s)
        return future.result()
