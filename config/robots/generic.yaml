# A quadruped-sized base under velocity control. Metres, radians and seconds.
format: 1
name: generic
base_frame: base_link
map_frame: map
footprint: {length: 0.7, width: 0.4}   # a rectangle centred on the base frame
limits:
  speed: 0.5
  sideways_speed: 0.3
  turn_rate: 1.0
  acceleration: 1.0
  turn_acceleration: 2.0
  braking: 1.0          # the least deceleration that the robot achieves after a stop
  reaction_time: 0.15   # from a stop command until it starts to brake
teleop: {deadband: 0.02, timeout: 0.25}
# Write `none` in place of a sensor that the robot does not have.
odometry: {timeout: 0.5}
scan:
  timeout: 0.5
  self_mask: {length: 0.6, width: 0.3}   # returns from inside it are the robot's own body
  assume_clear: []                       # [from, to] bearings, anticlockwise, that count as seen
battery: {timeout: 3.0, reserve: 0.10, critical: 0.05}
sit_service: sit                         # a std_srvs/Trigger
