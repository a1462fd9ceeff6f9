# Everything that one camera frame shows. Send it for an empty frame too. The stamp advances, or stays zero.
std_msgs/Header header
Detection[] detections
