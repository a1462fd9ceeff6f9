# The gate's pulse, for the agent. Operators read GateState.

# Random for each start of the gate.
uint64 boot_id
# The gate's own clock, in microseconds.
uint64 counter
# The name of the most restrictive cause; empty without one.
string cause

# The latest motion, which stays here after it has ended.
uint64 motion_id
uint8 NONE=0
uint8 PENDING=1
uint8 APPROVED=2
uint8 ENDED=3
uint8 motion_state
# With ENDED: the name of the cause.
string ended_by

# Whether the gate is publishing velocity, a repeated stop included.
bool active
# From 0 to 1; NaN without a fresh reading.
float64 battery
# The fingerprint of the keep-out and speed masks in force; 0 without any.
uint64 masks

# Where and how the gate publishes velocity, so that the agent's last-resort stop goes the same way.
string output_topic
bool output_stamped
