# Whether the gate keeps autonomous motion from starting.
bool held
# The name of the most restrictive cause, such as "estop". Empty if nothing stands against motion.
string source
string reason
