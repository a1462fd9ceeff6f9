"""Runs the benchmarks, prints them and writes build/speed.json. docs/speed.md has the methods."""

import argparse
import importlib
import json
import shutil
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))

import rclpy
from harness.processes import ROOT, check_isolation
from machine import hardware
from rclpy.signals import SignalHandlerOptions

# Each is a module with `measure(folder, options)`, which returns its entry.
USUAL = ["stop", "text_episode"]
ON_REQUEST = ["soak"]
COLUMNS = ["ours", "peer", "unit", "ratio"]
RESULTS = ROOT / "build/speed.json"


def text(value):
    if isinstance(value, dict):
        return "  ".join(f"{key} {text(part)}" for key, part in value.items())
    if isinstance(value, float):
        return f"{value:.0f}" if value >= 100 else f"{value:.3g}"
    return "-" if value is None else str(value)


def show(entries):
    for name, entry in entries.items():
        print(f"\n{name}")
        for key, value in entry.items():
            if key not in COLUMNS:
                print(f"  {key:<26} {text(value)}")
    print()
    rows = [[name, *(text(entry[column]) for column in COLUMNS)] for name, entry in entries.items()]
    notes = ["peer is", *(entry.get("peer_is", "") for entry in entries.values())]
    for row, note in zip([["benchmark", *COLUMNS], *rows], notes, strict=True):
        print("{:<14}{:>8}{:>8}  {:<12}{:>7}  {}".format(*row, note))


def positive(kind):
    def number(word):
        if not kind(word) > 0:
            raise ValueError(word)
        return kind(word)

    return number


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=USUAL + ON_REQUEST)
    parser.add_argument("--trials", type=positive(int), default=1000, help="stop: of each design and load")
    parser.add_argument("--minutes", type=positive(float), default=30.0, help="soak: of motion")
    parser.add_argument("--no-load", action="store_true", help="soak: inference is already running")
    options = parser.parse_args()
    check_isolation()
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)

    entries = {}
    for name in [options.only] if options.only else USUAL:
        folder = ROOT / "build/speed" / name
        shutil.rmtree(folder, ignore_errors=True)
        print(f"Measuring {name}. Logs: {folder}", flush=True)
        entries[name] = importlib.import_module(name).measure(folder, options) | {"hardware": hardware()}
        kept = json.loads(RESULTS.read_text()) if RESULTS.exists() else {}
        RESULTS.write_text(json.dumps(kept | entries, indent=2) + "\n")
    show(entries)
    rclpy.shutdown()


if __name__ == "__main__":
    main()
