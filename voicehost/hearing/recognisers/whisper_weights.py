"""Whisper's published weights, turned into CTranslate2's 8-bit form without PyTorch."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from voicehost.problems import Problem

_PUBLISHED = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_CONVERTED = ("config.json", "tokenizer.json", "model.bin")


def converted(folder: Path) -> Path:
    """A folder that CTranslate2 can load: this one, or one inside it that is made the first time."""
    target = folder / "ctranslate2"
    for ready in (folder, target):
        if all((ready / name).is_file() for name in _CONVERTED):
            return ready
    if missing := [name for name in _PUBLISHED if not (folder / name).is_file()]:
        raise Problem(f"{folder} is not a Whisper model: it has no {missing[0]}.")
    # In another process, because converting takes several times the memory that playing does.
    child = subprocess.run(
        [sys.executable, "-P", "-m", __name__, folder, target],
        stdin=subprocess.DEVNULL,  # the keyboard is the game's
        capture_output=True,
        errors="replace",
    )
    if not (target / "model.bin").is_file():
        reason = child.stderr.strip().rpartition("\n")[2] or "it may have run out of memory"
        raise Problem(f"I could not convert the Whisper model in {folder}: {reason}.")
    return target


def _convert(folder: Path, target: Path) -> None:
    spec = _spec(folder)
    spec.validate()
    spec.optimize("int8")
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch, target.name)
        draft.mkdir()
        spec.save(str(draft))
        shutil.copy(folder / "tokenizer.json", draft)
        shutil.rmtree(target, ignore_errors=True)
        draft.rename(target)


def _spec(folder: Path) -> Any:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config, generation, tokenizer = (json.loads((folder / name).read_bytes()) for name in _PUBLISHED[:3])
    weights = _Weights(load_file(folder / "model.safetensors"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    names = {number: name for name, number in tokenizer["model"]["vocab"].items()}
    names |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary([names.get(number, f"<|{number}|>") for number in range(config["vocab_size"])])
    return spec


class _Weights:
    """Knows which published tensor goes where."""

    def __init__(self, tensors: dict[str, Any]) -> None:
        self._tensors = {
            name.removeprefix("model."): tensor.astype(np.float32, copy=False)
            for name, tensor in tensors.items()
        }

    def fill_encoder(self, encoder: Any) -> None:
        self._linear(encoder.conv1, "encoder.conv1")
        self._linear(encoder.conv2, "encoder.conv2")
        self._stack(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = self._tensors["decoder.embed_tokens.weight"]
        decoder.projection.weight = decoder.embeddings.weight
        self._stack(decoder, "decoder")
        for number, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{number}.encoder_attn"
            self._norm(layer.attention.layer_norm, f"{name}_layer_norm")
            self._linear(layer.attention.linear[0], f"{name}.q_proj")
            self._linear(layer.attention.linear[1], f"{name}.k_proj", f"{name}.v_proj")
            self._linear(layer.attention.linear[2], f"{name}.out_proj")

    def _stack(self, stack: Any, side: str) -> None:
        stack.position_encodings.encodings = self._tensors[f"{side}.embed_positions.weight"]
        self._norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            self._norm(layer.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
            self._linear(layer.self_attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            self._linear(layer.self_attention.linear[1], f"{name}.self_attn.out_proj")
            self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self._linear(layer.ffn.linear_0, f"{name}.fc1")
            self._linear(layer.ffn.linear_1, f"{name}.fc2")

    def _linear(self, layer: Any, *names: str) -> None:
        """Several names are fused into one layer. Attention's keys have no bias."""
        weights = {name: self._tensors[f"{name}.weight"] for name in names}
        layer.weight = np.concatenate(list(weights.values()))
        layer.bias = np.concatenate(
            [self._tensors.get(f"{name}.bias", np.zeros(len(weights[name]), np.float32)) for name in names]
        )

    def _norm(self, layer: Any, name: str) -> None:
        layer.gamma, layer.beta = self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]


if __name__ == "__main__":
    _convert(*map(Path, sys.argv[1:]))
