# From the agent to the gate, on every tick of a motion.

# Random for each start of the agent.
uint64 agent_id
# Rises with every lease that this agent sends.
uint64 sequence
# Both are echoed from the latest GateStatus.
uint64 boot_id
uint64 counter
uint64 task_id
uint64 motion_id

uint8 END=0
uint8 ASK=1
uint8 DRIVE=2
uint8 intent
# With ASK: a human is asked whatever the gate's own setting.
bool needs_approval
# With DRIVE.
geometry_msgs/Twist velocity
