# One thing that happened in a task.
builtin_interfaces/Time stamp
string kind
# Empty if the event is not about one skill.
string skill
string detail
