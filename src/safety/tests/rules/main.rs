//! The gate's rules, through its public API, in one binary.

mod approval;
mod battery;
mod documentation;
mod estop;
mod freshness;
mod lease;
mod masks;
mod obstacles;
mod odometry;
mod random;
mod restart;
mod rig;
mod scan;
mod sensors;
mod stopping;
mod sweeping;
mod teleop;
mod watch;
