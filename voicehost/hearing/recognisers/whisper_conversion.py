"""The program that `whisper_weights` runs: from published or CTranslate2's files to ONNX, without PyTorch."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from voicehost import onnx
from voicehost.hearing.recognisers import whisper_graphs as graphs
from voicehost.hearing.recognisers import whisper_window as window
from voicehost.hearing.recognisers.whisper_graphs import Tensors

_KINDS = ("float32", "int8", "int16", "int32", "float16", "bfloat16")  # as CTranslate2 numbers them


def convert(source: Path, target: Path) -> None:
    if (source / "generation_config.json").is_file() and (source / "model.safetensors").is_file():
        tensors = published(source / "model.safetensors")
        suppressed = json.loads((source / "generation_config.json").read_bytes())["suppress_tokens"]
    else:
        tensors = _ctranslate2(source / "model.bin")
        suppressed = json.loads((source / "config.json").read_bytes())["suppress_ids"]
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch, target.name)
        draft.mkdir()
        (draft / "encoder.onnx").write_bytes(graphs.encoder(tensors))
        (draft / "decoder.onnx").write_bytes(graphs.decoder(tensors))
        np.save(draft / "embeddings.npy", tensors["decoder/embeddings/weight"].astype(np.float16))
        bands = tensors["encoder/conv1/weight"].shape[1]
        stand_ins = window.stand_ins(onnx.session(draft / "encoder.onnx"), bands)
        about = {"bands": bands, "suppressed": suppressed, "stand_ins": stand_ins.tolist()}
        (draft / "about.json").write_text(json.dumps(about))
        shutil.copyfile(source / "tokenizer.json", draft / "tokenizer.json")
        draft.rename(target)


def published(file: Path) -> Tensors:
    theirs = {name.removeprefix("model."): each.astype(np.float32) for name, each in load_file(file).items()}
    ours = {"decoder/embeddings/weight": theirs["decoder.embed_tokens.weight"]}

    def linear(name: str, *parts: str) -> None:
        """Several parts are fused into one layer. Attention's keys have no bias."""
        weights = [theirs[f"{part}.weight"] for part in parts]
        no_bias = np.zeros(len(weights[0]), np.float32)
        ours[f"{name}/weight"] = np.concatenate(weights)
        ours[f"{name}/bias"] = np.concatenate([theirs.get(f"{part}.bias", no_bias) for part in parts])

    def norm(name: str, part: str) -> None:
        ours[f"{name}/layer_norm/gamma"] = theirs[f"{part}.weight"]
        ours[f"{name}/layer_norm/beta"] = theirs[f"{part}.bias"]

    def attention(name: str, part: str, *fused: str) -> None:
        norm(name, f"{part}_layer_norm")
        for number, roles in enumerate((*fused, "out")):
            linear(f"{name}/linear_{number}", *(f"{part}.{role}_proj" for role in roles.split()))

    linear("encoder/conv1", "encoder.conv1")
    linear("encoder/conv2", "encoder.conv2")
    for half in ("encoder", "decoder"):
        ours[f"{half}/position_encodings/encodings"] = theirs[f"{half}.embed_positions.weight"]
        norm(half, f"{half}.layer_norm")
        for number in range(sum(name.startswith(half) and name.endswith("fc1.weight") for name in theirs)):
            layer, part = f"{half}/layer_{number}", f"{half}.layers.{number}"
            attention(f"{layer}/self_attention", f"{part}.self_attn", "q k v")
            if half == "decoder":
                attention(f"{layer}/attention", f"{part}.encoder_attn", "q", "k v")
            norm(f"{layer}/ffn", f"{part}.final_layer_norm")
            linear(f"{layer}/ffn/linear_0", f"{part}.fc1")
            linear(f"{layer}/ffn/linear_1", f"{part}.fc2")
    return ours


def _ctranslate2(path: Path) -> Tensors:
    """Its library runs such a file, but has no way to read one."""
    stored: dict[str, NDArray[Any]] = {}
    with path.open("rb") as file:

        def number(size: int = 4) -> int:
            return int.from_bytes(file.read(size), "little")

        def text() -> str:
            return file.read(number(2))[:-1].decode()

        number(), text(), number()  # the versions of the format and the model
        for _ in range(number()):
            name, shape, kind = text(), [number() for _ in range(number(1))], _KINDS[number(1)]
            stored[name] = _numbers(file.read(number()), kind).reshape(shape)
        stored |= {text(): stored[text()] for _ in range(number())}  # some have a second name
    if "encoder/conv1/weight" not in stored:
        sys.exit(f"{path.name} is damaged, or is not Whisper's")
    return {name: (each.T / stored.get(f"{name}_scale", np.float32(1))).T for name, each in stored.items()}


def _numbers(raw: bytes, kind: str) -> NDArray[np.float32]:
    if kind == "bfloat16":  # which numpy lacks: it is the upper half of a float32
        return (np.frombuffer(raw, np.uint16).astype(np.uint32) << 16).view(np.float32)
    return np.frombuffer(raw, kind).astype(np.float32)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
