# Every target sets up what is missing first. A sourced ROS 2 is used if there is one; otherwise, wheels.

CARGO_FLAGS := --locked --release --workspace

# $(value) keeps make from expanding the user's words, and the environment keeps the shell from it.
override BT_AGENT_TASK := $(value TASK)
override BT_AGENT_ONLY := $(value ONLY)
export BT_AGENT_TASK BT_AGENT_ONLY
unexport TASK ONLY
MAKEOVERRIDES :=

.PHONY: build setup model demo lint test speed clean
.NOTPARALLEL:

build: setup
	@scripts/build

setup:
	@scripts/setup

# Fetched here, because the demo and the tests then run without a network.
model: build
	@scripts/env bt-agent models --prepare tiny

demo: model
	@scripts/env scripts/isolate python3 scripts/demo.py -- "$$BT_AGENT_TASK"

lint: build
	cargo fmt --all --check
	scripts/env cargo clippy $(CARGO_FLAGS) --all-targets -- --deny warnings
	scripts/env ruff check
	scripts/env ruff format --check
	scripts/env mypy

test: lint model
	scripts/env cargo test $(CARGO_FLAGS)
	scripts/env scripts/isolate pytest

speed: model
	@scripts/env scripts/isolate python3 test/speed/run.py $${BT_AGENT_ONLY:+"$$BT_AGENT_ONLY"}

clean:
	rm -rf build target
