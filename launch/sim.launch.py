"""The built-in simulator, the motion gate and the agent."""

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, Shutdown
from launch.events.process import ProcessExited
from launch.substitutions import LaunchConfiguration, PathJoinSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue
from launch_ros.substitutions import FindPackageShare


def in_share(*parts: str) -> PathJoinSubstitution:
    return PathJoinSubstitution([FindPackageShare("bt_agent"), *parts])


def typed(name: str, value_type: type) -> ParameterValue:
    """Without a type, launch reads an argument as YAML, and a path with a colon or a hash changes."""
    return ParameterValue(LaunchConfiguration(name), value_type=value_type)


def end_on_bad_input(exited: ProcessExited, _context: LaunchContext) -> Shutdown | None:
    """After any other exit the rest run on, so that one can kill a node and watch the robot stop."""
    return Shutdown(reason="a node refused its input") if exited.returncode == 2 else None


def node(executable: str, **own: ParameterValue | str) -> Node:
    shared = {
        "scene": typed("scene", str),
        "require_approval": typed("require_approval", bool),
        "use_sim_time": typed("use_sim_time", bool),
    }
    return Node(
        package="bt_agent",
        executable=executable,
        namespace=LaunchConfiguration("namespace"),
        parameters=[LaunchConfiguration("params_file"), shared | own],
        output="screen",
        on_exit=end_on_bad_input,
    )


def generate_launch_description() -> LaunchDescription:
    arguments = [
        ("scene", in_share("sim", "scenes", "workshop.yaml"), "A scene file."),
        ("model", "tiny", "A model's name, a GGUF file, an http(s) endpoint or script:FILE."),
        ("require_approval", "true", "Whether each motion waits for an answer on agent/approval."),
        ("use_sim_time", "false", "Whether the simulator publishes /clock and all stamps follow it."),
        ("namespace", "", "The namespace of every node and topic."),
        ("params_file", in_share("config", "parameters.yaml"), "Further parameters for the three nodes."),
    ]
    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value=default, description=description)
                for name, default, description in arguments
            ),
            node("sim"),
            node("motion_gate"),
            node("agent", model=typed("model", str), perception="topic"),
        ]
    )
