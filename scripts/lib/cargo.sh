# The variables that r2r and llama.cpp build against. Each change rebuilds them, which takes minutes, so
# colcon, clippy and the tests all get them here. Needs ros.sh, and bt_agent's prefix in AMENT_PREFIX_PATH.

export CMAKE_PREFIX_PATH=$AMENT_PREFIX_PATH

# The filter is not transitive. Its last entry names no package: it changes with our interfaces, or r2r
# would keep stale bindings.
IDL_PACKAGE_FILTER="bt_agent;diagnostic_msgs;geometry_msgs;nav_msgs;rosgraph_msgs;sensor_msgs;service_msgs"
IDL_PACKAGE_FILTER+=";std_msgs;std_srvs;tf2_msgs"
IDL_PACKAGE_FILTER+=";$(cd "$root" && LC_ALL=C && grep -vE '^(#|$)' msg/* action/* | cksum | tr ' ' _)"
export IDL_PACKAGE_FILTER

if command -v ccache >/dev/null; then
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_NOHASHDIR=1
fi
