# Everything that one camera frame shows. Send it for an empty frame too, with a stamp that advances.
std_msgs/Header header
Detection[] detections
