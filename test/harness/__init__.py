"""Drives the real nodes from outside, through rclpy alone. The tests and the benchmarks share it."""
