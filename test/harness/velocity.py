"""Velocity as (forward, sideways, turn), in either of its message types."""

from geometry_msgs.msg import Twist, TwistStamped

ZERO = (0.0, 0.0, 0.0)


def velocity_type(stamped):
    return TwistStamped if stamped else Twist


def velocity_of(message):
    twist = getattr(message, "twist", message)
    return (twist.linear.x, twist.linear.y, twist.angular.z)


def twist_of(velocity):
    twist = Twist()
    twist.linear.x, twist.linear.y, twist.angular.z = velocity
    return twist
