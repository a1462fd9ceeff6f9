string label
# From 0 to 1.
float32 score
# In the map frame.
geometry_msgs/Point position
# What is written on it, if that is legible from here.
string text

# The fields below may stay empty.
# The object's id in the scene, if the source knows it. Otherwise label and position decide.
string id
string[] attributes
# Such as "open". A panel shows "pressed" or "released".
string state
