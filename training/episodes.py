"""Reads what `bt-agent episodes` writes: a record on the first line, then one episode a line."""

import json
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor


@dataclass(frozen=True)
class Episode:
    inputs: Tensor
    # Which inputs are followed by a token to learn, and those tokens.
    wanted: Tensor
    targets: Tensor


def read_episodes(path: Path) -> tuple[str, list[Episode]]:
    """The record that goes into the adapter, and the episodes."""
    lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    if len(lines) < 2 or '"prompt_format"' not in lines[0]:
        raise ValueError(f"{path}: expected the output of `bt-agent episodes`")
    episodes = []
    for number, line in enumerate(lines[1:], start=2):
        try:
            spans = json.loads(line)["spans"]
            tokens = torch.tensor([token for span in spans for token in span["tokens"]])
            wanted = torch.tensor([span["learn"] for span in spans for _ in span["tokens"]])[1:]
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(f"{path}: line {number}: not an episode: {error!r}") from error
        if not wanted.any():
            raise ValueError(f"{path}: line {number}: the episode has nothing to learn")
        episodes.append(Episode(tokens[:-1], wanted, tokens[1:][wanted]))
    return lines[0], episodes
