"""Published Whisper weights, as CTranslate2's own library saves them."""

import json
import shutil
from functools import reduce

from ctranslate2.specs import WhisperSpec

from voicehost.hearing.recognisers.whisper_conversion import published


def ctranslate2_folder(source, target, precision="int8"):
    names = ("config.json", "generation_config.json", "tokenizer.json")
    config, generation, tokenizer = (json.loads((source / name).read_bytes()) for name in names)
    layers, heads = config["encoder_layers"], config["encoder_attention_heads"]
    spec = WhisperSpec(layers, heads, layers, heads)
    for name, tensor in published(source / "model.safetensors").items():
        *owners, field = name.split("/")
        setattr(reduce(_part, owners, spec), field, tensor)
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    words = {number: word for word, number in tokenizer["model"]["vocab"].items()}
    words |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary([words.get(number, f"<|{number}|>") for number in range(config["vocab_size"])])
    spec.validate()
    spec.optimize(precision)
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    return target


def _part(owner, name):
    stem, _, number = name.rpartition("_")
    return getattr(owner, name) if hasattr(owner, name) else getattr(owner, stem)[int(number)]
