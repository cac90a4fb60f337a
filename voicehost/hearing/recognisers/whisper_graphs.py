"""Whisper's two networks as ONNX graphs, with 8-bit arithmetic.

They differ from the published ones in how they are fed. The encoder takes any frames of its 30 s window, each
with a weight. The decoder takes a tree of tokens, so that many transcripts share one pass over the weights.
"""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Tensors = Mapping[str, NDArray[np.float32]]  # by CTranslate2's names
HEAD = 64  # numbers in each attention head, at every size of Whisper
FULL_SCALE = 127


def _layers(tensors: Tensors, half: str) -> list[str]:
    found = {name.split("/")[1] for name in tensors if name.startswith(f"{half}/layer_")} - {"layer_norm"}
    return [f"{half}/layer_{number}" for number in range(len(found))]


def encoder(tensors: Tensors) -> bytes:
    """From mels to the keys and values of each of the decoder's layers."""
    net = _Network(tensors)
    x = net.input("mels")
    for stride in (1, 2):
        kernel, bias = tensors[f"encoder/conv{stride}/weight"], tensors[f"encoder/conv{stride}/bias"]
        x = net.Gelu(net.Conv(x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = net.placed(net.Transpose(net.Squeeze(x, [0])), "encoder")
    weights = net.input("weights")
    for layer in _layers(tensors, "encoder"):
        name = f"{layer}/self_attention"
        query, keys, values = net.heads(net.linear(net.norm(x, name), f"{name}/linear_0"), 3)
        x = net.Add(x, net.linear(net.attend(query, keys, values, weights), f"{name}/linear_1"))
        x = net.feed_forward(x, f"{layer}/ffn")
    x = net.norm(x, "encoder")
    heard = (net.linear(x, f"{layer}/attention/linear_1") for layer in _layers(tensors, "decoder"))
    return net.giving([part for both in heard for part in net.heads(both, 2)])


def decoder(tensors: Tensors) -> bytes:
    """From new tokens to the log probabilities after the `wanted` ones, and the keys and values so far."""
    net = _Network(tensors)
    x, mask, weights = net.placed(net.input("tokens"), "decoder"), net.input("mask"), net.input("weights")
    kept: list[str] = []
    for number, layer in enumerate(_layers(tensors, "decoder")):
        name = f"{layer}/self_attention"
        query, *new = net.heads(net.linear(net.norm(x, name), f"{name}/linear_0"), 3)
        kept += [net.Concat(net.input(f"said{2 * number + n}"), new[n], axis=1) for n in (0, 1)]
        x = net.Add(x, net.linear(net.attend(query, kept[-2], kept[-1], mask), f"{name}/linear_1"))
        name = f"{layer}/attention"
        [query] = net.heads(net.linear(net.norm(x, name), f"{name}/linear_0"), 1)
        keys, values = (net.input(f"heard{2 * number + n}") for n in (0, 1))
        x = net.Add(x, net.linear(net.attend(query, keys, values, weights), f"{name}/linear_2"))
        x = net.feed_forward(x, f"{layer}/ffn")
    x = net.norm(net.Gather(x, net.input("wanted", TensorProto.INT64)), "decoder")
    return net.giving([net.LogSoftmax(net.linear(x, "decoder/embeddings")), *kept])


class _Network:
    """A graph under construction. Its capitalised methods are ONNX's operators, and values go by name."""

    def __init__(self, tensors: Tensors) -> None:
        self._tensors, self._names = tensors, map(str, count())
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        self._model = helper.make_model(helper.make_graph([], "whisper", [], []), opset_imports=opsets)
        self._model.ir_version, self._graph = 9, self._model.graph

    def __getattr__(self, operator: str) -> Callable[..., str]:
        return lambda *inputs, **attributes: self._node(operator, inputs, 1, **attributes)[0]

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def giving(self, outputs: list[str]) -> bytes:
        self._graph.output.extend(helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in outputs)
        return bytes(self._model.SerializeToString())

    def placed(self, x: str, half: str) -> str:
        encodings = self._tensors[f"{half}/position_encodings/encodings"]
        return self.Add(x, self.Gather(encodings, self.input("places", TensorProto.INT64)))

    def norm(self, x: str, name: str) -> str:
        gamma, beta = (self._tensors[f"{name}/layer_norm/{part}"] for part in ("gamma", "beta"))
        return self.LayerNormalization(x, gamma, beta)

    def linear(self, x: str, name: str) -> str:
        """Each row is rounded on a scale of its own, so that its result does not depend on the others."""
        weight, bias = self._tensors[f"{name}/weight"], self._tensors.get(f"{name}/bias")
        steps = np.maximum(np.abs(weight).max(axis=1), 1e-9) / FULL_SCALE
        small = np.rint(weight.T / steps).astype(np.int8)
        peak, step, zero = self.ReduceMax(self.Abs(x), [-1]), np.float32(1 / FULL_SCALE), np.uint8(128)
        rounded = self.QuantizeLinear(self.Div(x, peak), step, zero)
        product = self.MatMulIntegerToFloat(rounded, small, step, steps, zero, domain="com.microsoft")
        return self.Mul(product, peak) if bias is None else self.Add(self.Mul(product, peak), bias)

    def heads(self, x: str, parts: int) -> list[str]:
        by_head = self.Transpose(self.Reshape(x, [0, -1, HEAD]), perm=[1, 0, 2])
        return self._node("Split", [by_head], parts, num_outputs=parts)

    def attend(self, query: str, keys: str, values: str, bias: str) -> str:
        fits = self.FusedMatMul(query, keys, transB=1, alpha=HEAD**-0.5, domain="com.microsoft")
        mixed = self.MatMul(self.Softmax(self.Add(fits, bias)), values)
        return self.Reshape(self.Transpose(mixed, perm=[1, 0, 2]), [0, -1])

    def feed_forward(self, x: str, name: str) -> str:
        wide = self.Gelu(self.linear(self.norm(x, name), f"{name}/linear_0"))
        return self.Add(x, self.linear(wide, f"{name}/linear_1"))

    def _node(self, operator: str, inputs: Any, outputs: int, **attributes: Any) -> list[str]:
        names = [next(self._names) for _ in range(outputs)]
        sources = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        self._graph.node.append(helper.make_node(operator, sources, names, **attributes))
        return names

    def _constant(self, value: Any) -> str:
        name = next(self._names)
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name
