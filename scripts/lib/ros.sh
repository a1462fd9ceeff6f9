# Chooses between the user's sourced ROS 2 and the wheels, and says where each part of the set-up lives.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Exported, so that a nested script does not take the wheels for the user's own ROS.
export BT_AGENT_ROS=${BT_AGENT_ROS:-${ROS_DISTRO:-wheels}}

# One folder for each ROS, because what is built against one does not run on another.
workspace=$root/build/$BT_AGENT_ROS
venv=$workspace/venv
underlay=$workspace/underlay
prefix=$workspace/install

# Absolute, because colcon runs cargo from another folder.
CARGO_TARGET_DIR=$(realpath -ms "${CARGO_TARGET_DIR:-$root/target}")
export CARGO_TARGET_DIR

# prepend VARIABLE FOLDER: adds FOLDER to a search path that lacks it.
prepend() {
  [[ :${!1:-}: == *:"$2":* ]] || export "$1=$2${!1:+:${!1}}"
}

# add_prefix FOLDER: makes the ROS packages installed in FOLDER visible.
add_prefix() {
  local python
  prepend AMENT_PREFIX_PATH "$1"
  prepend LD_LIBRARY_PATH "$1/lib"
  for python in "$1"/{,local/}lib/python3*/{site,dist}-packages; do
    [[ ! -d $python ]] || prepend PYTHONPATH "$python"
  done
}

# Keeps a demo or a test from finding, and driving, a real robot on the user's network.
keep_discovery_local() {
  if [[ ${ROS_DISTRO:-} == humble ]]; then
    export ROS_LOCALHOST_ONLY=1
  else
    export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST
  fi
  export GZ_IP=127.0.0.1
  unset CYCLONEDDS_URI ROS_STATIC_PEERS ROS_DISCOVERY_SERVER FASTRTPS_DEFAULT_PROFILES_FILE FASTDDS_DEFAULT_PROFILES_FILE
}

# Puts ROS and the tools, but not bt_agent itself, in the environment.
use_ros() {
  local libraries
  prepend PATH "$venv/bin"
  [[ $BT_AGENT_ROS == wheels ]] || return 0
  export ROS_DISTRO=jazzy ROS_VERSION=2
  for libraries in "$venv"/lib/python3*/site-packages/ros_*.libs; do
    prepend LD_LIBRARY_PATH "$libraries"
  done
  prepend AMENT_PREFIX_PATH "$venv"
  prepend LD_LIBRARY_PATH "$venv/lib"
  add_prefix "$underlay"
  keep_discovery_local
}

# colcon_build SOURCES PREFIX [CMAKE_ARGUMENT...]
colcon_build() {
  # Under our Makefile, the make that colcon starts would announce every folder it enters.
  env -u MAKELEVEL -u MAKEFLAGS colcon --log-base "$workspace/log" build --base-paths "$1" --build-base "$workspace/colcon" \
    --merge-install --install-base "$2" --event-handlers console_direct+ console_stderr- summary- \
    --cmake-args -Wno-dev --no-warn-unused-cli --log-level=WARNING -DCMAKE_INSTALL_MESSAGE=NEVER \
    -DCMAKE_TARGET_MESSAGES=OFF -DCMAKE_RULE_MESSAGES=OFF "${@:3}" |
    sed -u -E "/^(-- Set .*runtime path|Listing '|Compiling '|Not searching for unused|.*egg.info)/d"
}
