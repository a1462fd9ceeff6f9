# Every parameter, at its default. docs/ros.md says what each one means.
# A section is `/**`, a node's name, or its full name. No other wildcard works.
motion_gate:
  ros__parameters:
    estop_heartbeat: 0.0

agent:
  ros__parameters:
    # model: tiny
    perception: models
    skill_timeout: 120.0
    max_calls: 500
    watchdog: true
    # threads: 4
    # context: 8192
    model_timeout: 120.0
    download: true

# Last, because `-p` and launch arguments join this section, and a later section wins.
/**:
  ros__parameters:
    robot: generic
    # scene: /path/to/scene.yaml
    pose_source: tf
    require_approval: true
    stamped_cmd_vel: false
    # state_dir: /var/lib/bt_agent
    use_sim_time: false
