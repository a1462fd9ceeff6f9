"""A frozen Llama network with trainable low-rank updates, written for speed on a CPU."""

import json
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

# The product of the two factors is multiplied by this; the saved adapter has it folded in.
SCALE = 2.0


class Projection(nn.Module):
    """Frozen matrices that read the same input, fused into one, with an update of `rank` (0 for none)."""

    def __init__(self, weights: dict[str, Tensor], names: list[str], rank: int) -> None:
        super().__init__()
        matrices = [weights.pop(f"{name}.weight").float() for name in names]
        self.names = names
        self.sizes = [len(matrix) for matrix in matrices]
        self.weight = torch.cat(matrices)
        rows, columns = self.weight.shape
        self.rank = rank
        self.a = nn.Parameter(torch.randn(rank, columns) / (3 * columns) ** 0.5, requires_grad=rank > 0)
        self.b = nn.Parameter(torch.zeros(rows, rank), requires_grad=rank > 0)

    def forward(self, hidden: Tensor) -> tuple[Tensor, ...]:
        output = functional.linear(hidden, self.weight)
        if self.rank:
            output.addmm_(functional.linear(hidden, self.a), self.b.T, alpha=SCALE)
        return tuple(output.split_with_sizes(self.sizes, dim=-1))

    def factors(self) -> dict[str, Tensor]:
        factors = {}
        for name, b in zip(self.names, self.b.split_with_sizes(self.sizes), strict=True):
            factors[f"{name}.lora_a"] = self.a.detach().half()
            factors[f"{name}.lora_b"] = (b.detach() * SCALE).half()
        return factors

    def restore(self, factors: dict[str, Tensor]) -> None:
        self.a.data.copy_(factors[f"{self.names[0]}.lora_a"])
        self.b.data.copy_(torch.cat([factors[f"{name}.lora_b"] for name in self.names]) / SCALE)


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], name: str, rank: int, epsilon: float) -> None:
        super().__init__()
        self.epsilon = epsilon
        self.attention_norm = weights[f"{name}.input_layernorm.weight"].float()
        self.mlp_norm = weights[f"{name}.post_attention_layernorm.weight"].float()
        self.attention_in = Projection(weights, [f"{name}.self_attn.{part}_proj" for part in "qkv"], rank)
        self.attention_out = Projection(weights, [f"{name}.self_attn.o_proj"], rank)
        self.mlp_in = Projection(weights, [f"{name}.mlp.gate_proj", f"{name}.mlp.up_proj"], rank)
        self.mlp_out = Projection(weights, [f"{name}.mlp.down_proj"], rank)

    def forward(self, hidden: Tensor, cosines: Tensor, sines: Tensor) -> Tensor:
        length, head_size = cosines.shape
        query, key, value = (
            part.view(1, length, -1, head_size).transpose(1, 2)
            for part in self.attention_in(normalize(hidden, self.attention_norm, self.epsilon))
        )
        query, key = (part * cosines + part.roll(head_size // 2, -1) * sines for part in (query, key))
        attended = functional.scaled_dot_product_attention(query, key, value, is_causal=True, enable_gqa=True)
        hidden = hidden + self.attention_out(attended.transpose(1, 2).reshape(length, -1))[0]
        gate, up = self.mlp_in(normalize(hidden, self.mlp_norm, self.epsilon))
        update: Tensor = self.mlp_out(functional.silu(gate) * up)[0]
        return hidden + update


class Network(nn.Module):
    """Only the top `adapted_layers` learn, so no gradient is computed below them."""

    def __init__(self, folder: Path, rank: int, adapted_layers: int) -> None:
        super().__init__()
        config = json.loads((folder / "config.json").read_text())
        weights = load_file(folder / "model.safetensors")
        count = config["num_hidden_layers"]
        self.epsilon = config["rms_norm_eps"]
        self.embeddings = weights["model.embed_tokens.weight"].float()
        self.norm = weights["model.norm.weight"].float()
        self.layers = nn.ModuleList(
            Layer(
                weights, f"model.layers.{index}", rank if index >= count - adapted_layers else 0, self.epsilon
            )
            for index in range(count)
        )
        head_size = config["hidden_size"] // config["num_attention_heads"]
        self.frequencies = config["rope_theta"] ** (-torch.arange(0, head_size, 2) / head_size)

    def forward(self, tokens: Tensor, wanted: Tensor) -> Tensor:
        """The next token's logits, at only the positions where `wanted` is true."""
        angles = torch.outer(torch.arange(len(tokens)), self.frequencies)
        cosines = torch.cat([angles.cos(), angles.cos()], dim=-1)
        sines = torch.cat([-angles.sin(), angles.sin()], dim=-1)
        hidden = self.embeddings[tokens]
        for layer in self.layers:
            hidden = layer(hidden, cosines, sines)
        return functional.linear(normalize(hidden[wanted], self.norm, self.epsilon), self.embeddings)

    def adapted(self) -> list[Projection]:
        return [module for module in self.modules() if isinstance(module, Projection) and module.rank]

    def adapter(self) -> dict[str, Tensor]:
        return {name: factor for module in self.adapted() for name, factor in module.factors().items()}

    def restore(self, path: Path) -> None:
        saved = load_file(path)
        shapes = {name: factor.shape for name, factor in self.adapter().items()}
        if shapes != {name: factor.shape for name, factor in saved.items()}:
            raise ValueError(f"{path}: it was trained with another --rank or --layers")
        for module in self.adapted():
            module.restore(saved)


def normalize(hidden: Tensor, weight: Tensor, epsilon: float) -> Tensor:
    return functional.rms_norm(hidden, list(weight.shape), weight, epsilon)
