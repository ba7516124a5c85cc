"""Writes keywords.onnx: the network of ../keywords.yaml with seeded weights, quantised to 8 bits.

It needs numpy, onnx and onnxruntime. Afterwards, run: convc golden record keywords.onnx goldens --force
"""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnxruntime.quantization import CalibrationDataReader, quantize_static

FEATURES = (1, 1, 49, 10)
CHANNELS, BLOCKS, WORDS = 64, 4, 12

random = np.random.default_rng(0)


class Network:
    """A chain of layers, each of which reads the last."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []

    def add(self, op: str, name: str, shape: tuple[int, ...] = (), **attributes: object) -> None:
        inputs = [self.nodes[-1].output[0] if self.nodes else "features"]
        if shape:
            weights = random.normal(0, np.sqrt(2 / np.prod(shape[1:])), shape)
            for role, array in {"weight": weights, "bias": random.normal(0, 0.05, shape[0])}.items():
                inputs.append(f"{name}.{role}")
                self.weights.append(numpy_helper.from_array(array.astype(np.float32), inputs[-1]))
        self.nodes.append(helper.make_node(op, inputs, [name], name, **attributes))

    def conv(self, name: str, shape: tuple[int, ...], **attributes: object) -> None:
        self.add("Conv", name, shape, auto_pad="SAME_UPPER", **attributes)
        self.add("Relu", f"{name}.relu")


def float_model() -> onnx.ModelProto:
    net = Network()
    net.conv("stem", (CHANNELS, 1, 10, 4), strides=[2, 2])
    for block in range(BLOCKS):
        net.conv(f"depthwise{block}", (CHANNELS, 1, 3, 3), group=CHANNELS)
        net.conv(f"pointwise{block}", (CHANNELS, CHANNELS, 1, 1))
    net.add("GlobalAveragePool", "pool")
    net.add("Flatten", "flat")
    net.add("Gemm", "fc", (WORDS, CHANNELS), transB=1)
    net.add("Softmax", "scores")
    features = helper.make_tensor_value_info("features", onnx.TensorProto.FLOAT, FEATURES)
    scores = helper.make_tensor_value_info("scores", onnx.TensorProto.FLOAT, (1, WORDS))
    graph = helper.make_graph(net.nodes, "keywords", [features], [scores], net.weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


class Samples(CalibrationDataReader):
    """Noise, where a trained network would get the features of real sound."""

    def __init__(self) -> None:
        self._rest = ({"features": random.uniform(-1, 1, FEATURES).astype(np.float32)} for _ in range(32))

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._rest, None)


if __name__ == "__main__":
    quantize_static(float_model(), Path(__file__).with_name("keywords.onnx"), Samples(), per_channel=True)
