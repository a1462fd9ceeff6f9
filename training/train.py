"""Trains a LoRA adapter in one pass over episodes from `bt-agent episodes`."""

import argparse
import math
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from network import Network
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from episodes import Episode, read_episodes

RECORD_KEY = "bt_agent.adapter"
WARM_UP_STEPS = 8
REPORT_STEPS = 20


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("episodes", type=Path)
    parser.add_argument(
        "base", type=Path, help="folder with the base model's config.json and model.safetensors"
    )
    parser.add_argument("adapter", type=Path, help="the .safetensors file to write")
    parser.add_argument("--resume", type=Path, help="an adapter to start from")
    parser.add_argument("--rank", type=int, default=16)
    parser.add_argument("--layers", type=int, default=24, help="how many of the top layers to adapt")
    parser.add_argument("--batch", type=int, default=4, help="episodes in a step")
    parser.add_argument("--learning-rate", type=float, default=1e-3)
    parser.add_argument("--minutes", type=float, default=math.inf, help="wind down and stop within this time")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if (
        min(arguments.rank, arguments.layers, arguments.batch, arguments.learning_rate, arguments.minutes)
        <= 0
    ):
        parser.error("rank, layers, batch, learning rate and minutes must be positive")
    if not arguments.adapter.parent.is_dir():
        parser.error(f"{arguments.adapter.parent}: no such folder")
    return arguments


def train(network: Network, batches: list[list[Episode]], learning_rate: float, minutes: float) -> None:
    parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, learning_rate, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    started = time.monotonic()

    def study(episode: Episode) -> tuple[float, tuple[Tensor, ...]]:
        logits = network(episode.inputs, episode.wanted)
        loss = functional.cross_entropy(logits, episode.targets, reduction="sum")
        return loss.item(), torch.autograd.grad(loss, parameters)

    losses: list[float] = []
    # One episode a core, since threads that share a matrix product stall when the machine is busy.
    with ThreadPoolExecutor(os.cpu_count(), initializer=torch.set_num_threads, initargs=(1,)) as pool:
        for step, batch in enumerate(batches, start=1):
            progress = max((step - 1) / len(batches), (time.monotonic() - started) / 60 / minutes)
            if progress >= 1:
                print(f"out of time after {step - 1} steps")
                break
            optimizer.param_groups[0]["lr"] = learning_rate * min(
                step / WARM_UP_STEPS, 1, 1.5 * (1 - progress)
            )
            batch_losses, gradients = zip(*pool.map(study, batch), strict=True)
            for parameter, parts in zip(parameters, zip(*gradients, strict=True), strict=True):
                parameter.grad = torch.stack(parts).sum(0)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=True)
            optimizer.step()
            losses.extend(batch_losses)
            if step % REPORT_STEPS == 0 or step == len(batches):
                print(
                    f"step {step}/{len(batches)}: loss {sum(losses) / len(losses):.2f} an episode", flush=True
                )
                losses.clear()


def main() -> None:
    arguments = parse_arguments()
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    try:
        record, episodes = read_episodes(arguments.episodes)
        network = Network(arguments.base, arguments.rank, arguments.layers)
        if arguments.resume:
            network.restore(arguments.resume)
    except (OSError, ValueError) as error:
        raise SystemExit(str(error)) from error
    print(f"{len(episodes)} episodes, {sum(len(episode.inputs) for episode in episodes)} tokens", flush=True)
    batches = [
        episodes[start : start + arguments.batch] for start in range(0, len(episodes), arguments.batch)
    ]
    train(network, batches, arguments.learning_rate, arguments.minutes)
    save_file(network.adapter(), arguments.adapter, {RECORD_KEY: record})


if __name__ == "__main__":
    main()
