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
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config, generation, tokenizer = (json.loads((folder / name).read_bytes()) for name in _PUBLISHED[:3])
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill(spec, load_file(folder / "model.safetensors"))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    names = {number: name for name, number in tokenizer["model"]["vocab"].items()}
    names |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary([names.get(number, f"<|{number}|>") for number in range(config["vocab_size"])])
    spec.validate()
    spec.optimize("int8")
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch, target.name)
        draft.mkdir()
        spec.save(str(draft))
        shutil.copy(folder / "tokenizer.json", draft)
        shutil.rmtree(target, ignore_errors=True)
        draft.rename(target)


def _fill(spec: Any, file: dict[str, Any]) -> None:
    """Puts each published tensor in its place."""
    tensors = {name.removeprefix("model."): file[name].astype(np.float32, copy=False) for name in file}

    def linear(layer: Any, *names: str) -> None:
        """Several names are fused into one layer. Attention's keys have no bias."""
        weights = [tensors[f"{name}.weight"] for name in names]
        no_bias = np.zeros(len(weights[0]), np.float32)
        layer.weight = np.concatenate(weights)
        layer.bias = np.concatenate([tensors.get(f"{name}.bias", no_bias) for name in names])

    def norm(layer: Any, name: str) -> None:
        layer.gamma, layer.beta = tensors[f"{name}.weight"], tensors[f"{name}.bias"]

    def attention(layer: Any, name: str, *fused: str) -> None:
        norm(layer.layer_norm, f"{name}_layer_norm")
        for projection, parts in zip(layer.linear, (*fused, "out"), strict=True):
            linear(projection, *(f"{name}.{part}_proj" for part in parts.split()))

    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = tensors["decoder.embed_tokens.weight"]
    for half, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = tensors[f"{half}.embed_positions.weight"]
        norm(stack.layer_norm, f"{half}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{half}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if half == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")


if __name__ == "__main__":
    _convert(*map(Path, sys.argv[1:]))
