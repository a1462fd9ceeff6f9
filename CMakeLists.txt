cmake_minimum_required(VERSION 3.16)
project(bt_agent)

option(BT_AGENT_NODES "Build the executables. Without them, the package holds only the interfaces and needs no Rust." ON)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
# r2r would only report a missing one as an unknown Rust module.
foreach(messages builtin_interfaces diagnostic_msgs geometry_msgs nav_msgs rosgraph_msgs sensor_msgs std_msgs
    std_srvs tf2_msgs)
  find_package(${messages} REQUIRED)
endforeach()

file(GLOB interfaces RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS msg/*.msg action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES builtin_interfaces geometry_msgs std_msgs)
# rosidl exports numpy's include path, and CMake refuses one inside the source tree, where the wheels are.
if(TARGET ${PROJECT_NAME}__rosidl_generator_py)
  set_property(TARGET ${PROJECT_NAME}__rosidl_generator_py PROPERTY INTERFACE_INCLUDE_DIRECTORIES "")
endif()

install(DIRECTORY config launch sim DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)
ament_export_dependencies(rosidl_default_runtime)
ament_package()

# r2r generates its bindings from installed interfaces, so cargo runs as the last step of the installation.
# The same step copies the executables: --symlink-install would look for them before they exist.
if(BT_AGENT_NODES)
  find_program(CARGO cargo)
  if(NOT CARGO)
    message(FATAL_ERROR "cargo is not on PATH. Install Rust from https://rustup.rs")
  endif()
  configure_file(scripts/install_nodes.cmake.in install_nodes.cmake @ONLY)
  install(SCRIPT ${PROJECT_BINARY_DIR}/install_nodes.cmake)
endif()
