"""What an oracle episode costs in the text world."""

import json
import subprocess

from harness.processes import ROOT

SUITES = ("primary", "transfer")
PUBLISHED_MS = 245.0


def bench(suite):
    command = ["bt-agent", "bench", "--suite", ROOT / "sim/suites" / suite, "--agent", "oracle"]
    command += ["--seeds", "20", "--workers", "1", "--json"]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    figures = {key: result[key] for key in ("episodes", "successes", "wall_s")}
    return figures | {"ms": 1000 * result["wall_s"] / result["episodes"]}


def measure(_folder, _options):
    suites = {suite: bench(suite) for suite in SUITES}
    wall_s, episodes = (sum(suite[key] for suite in suites.values()) for key in ("wall_s", "episodes"))
    ours = 1000 * wall_s / episodes
    return {
        "ours": ours,
        "peer": PUBLISHED_MS,
        "unit": "ms",
        "ratio": PUBLISHED_MS / ours,
        "peer_is": "the paper's published figure: other hardware and other tasks, not run here",
        **suites,
    }
