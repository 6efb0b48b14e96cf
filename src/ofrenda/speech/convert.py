"""Turns Whisper's published weights into CTranslate2's 8-bit format, without PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import deserialize

_TYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_TIMESTAMP_STEP = 0.02


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    if config["model_type"] != "whisper" or "lang_to_id" not in generation:
        raise ValueError("it is not a multilingual Whisper model")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    Weights(source / "model.safetensors").fill(spec)
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = json.loads(path.read_bytes())
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.__getitem__)[:size]
    return tokens + [f"<|{n * _TIMESTAMP_STEP:.2f}|>" for n in range(size - len(tokens))]


class Weights:
    def __init__(self, path: Path) -> None:
        self._tensors = dict(deserialize(path.read_bytes()))  # type: ignore[no-untyped-call]

    def __getitem__(self, name: str) -> Any:
        tensor = self._tensors[f"model.{name}"]
        numbers = np.frombuffer(tensor["data"], _TYPES[tensor["dtype"]]).reshape(tensor["shape"])
        if tensor["dtype"] == "BF16":  # numpy lacks it, but it is the upper half of a float32
            return (numbers.astype(np.uint32) << 16).view(np.float32)
        return numbers.astype(np.float32, copy=False)

    def fill(self, spec: Any) -> None:
        self._affine(spec.encoder.conv1, "encoder.conv1")
        self._affine(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = self["decoder.embed_tokens.weight"]
        spec.decoder.projection.weight = self["decoder.embed_tokens.weight"]
        for half, name in ((spec.encoder, "encoder"), (spec.decoder, "decoder")):
            half.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
            self._norm(half.layer_norm, f"{name}.layer_norm")
            for number, layer in enumerate(half.layer):
                self._layer(layer, f"{name}.layers.{number}")

    def _layer(self, layer: Any, name: str) -> None:
        self._attention(layer.self_attention, f"{name}.self_attn", ("qkv",))
        if name.startswith("decoder"):
            self._attention(layer.attention, f"{name}.encoder_attn", ("q", "kv"))
        self._affine(layer.ffn.linear_0, f"{name}.fc1")
        self._affine(layer.ffn.linear_1, f"{name}.fc2")
        self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, attention: Any, name: str, groups: tuple[str, ...]) -> None:
        """CTranslate2 fuses the projections that read one input. Whisper's keys have no bias."""
        bias = {"q": self[f"{name}.q_proj.bias"], "v": self[f"{name}.v_proj.bias"]}
        bias["k"] = np.zeros_like(bias["q"])
        for linear, group in zip(attention.linear, groups, strict=False):
            linear.weight = np.concatenate([self[f"{name}.{part}_proj.weight"] for part in group])
            linear.bias = np.concatenate([bias[part] for part in group])
        self._affine(attention.linear[-1], f"{name}.out_proj")
        self._norm(attention.layer_norm, f"{name}_layer_norm")

    def _affine(self, part: Any, name: str) -> None:
        part.weight, part.bias = self[f"{name}.weight"], self[f"{name}.bias"]

    def _norm(self, part: Any, name: str) -> None:
        part.gamma, part.beta = self[f"{name}.weight"], self[f"{name}.bias"]
