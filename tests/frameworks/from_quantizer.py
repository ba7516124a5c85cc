"""Holds convc to ONNX's definition on what ONNX Runtime's quantiser writes, in each of its forms.

The definition is ONNX Runtime without its optimiser. Its QOperator kernels multiply uint8 by int8 with
saturation on some CPUs, so those weights have 7 bits here.
"""

import argparse
import itertools
import logging
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper
from onnxruntime.quantization import (
    CalibrationDataReader,
    QuantFormat,
    QuantType,
    quantize_dynamic,
    quantize_static,
)

SHAPE = (1, 12, 9, 10)
INT8, UINT8 = QuantType.QInt8, QuantType.QUInt8
QDQ, QOPERATOR = QuantFormat.QDQ, QuantFormat.QOperator
ASYMMETRIC_WEIGHTS = {"WeightSymmetric": False}

# The quantiser has no int8 activations with uint8 weights. Without a format, it is the dynamic one.
FORMS = {
    "qdq": {"quant_format": QDQ},
    "qdq_per_channel": {"quant_format": QDQ, "per_channel": True, "activation_type": UINT8},
    "qdq_symmetric": {"quant_format": QDQ, "extra_options": {"ActivationSymmetric": True}},
    "qdq_asymmetric": {"quant_format": QDQ, "per_channel": True, "extra_options": ASYMMETRIC_WEIGHTS},
    "qdq_uint8": {"quant_format": QDQ, "activation_type": UINT8, "weight_type": UINT8},
    "qoperator": {"quant_format": QOPERATOR, "per_channel": True, "reduce_range": True},
    "qoperator_mixed": {"quant_format": QOPERATOR, "activation_type": UINT8, "reduce_range": True},
    "qoperator_uint8": {
        "quant_format": QOPERATOR,
        "activation_type": UINT8,
        "weight_type": UINT8,
        "extra_options": {"ForceQuantizeNoInputCheck": True},
    },
    "dynamic": {"weight_type": UINT8},
    "dynamic_per_channel": {"weight_type": INT8, "per_channel": True, "reduce_range": True},
}


class Network:
    def __init__(self) -> None:
        self.random = np.random.default_rng(1)
        self.nodes, self.constants = [], []

    def constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def weights(self, *shape: int) -> str:
        spread = np.sqrt(2 * shape[0] / np.prod(shape)) if len(shape) > 1 else 0.2
        return self.constant(self.random.normal(0.1 * spread, spread, shape).astype(np.float32))

    def floats(self, values: float | list[float]) -> str:
        return self.constant(np.array(values, np.float32))

    def node(self, op: str, *inputs: str, **attributes: object) -> str:
        name = f"{op}{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [name], name, **attributes))
        return name

    def conv(self, x: str, *shape: int, **attributes: object) -> str:
        return self.node("Conv", x, self.weights(*shape), self.weights(shape[0]), **attributes)

    def model(self, outputs: list[str]) -> onnx.ModelProto:
        x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, SHAPE)
        ports = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self.nodes, "net", [x], ports, self.constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        return onnx.shape_inference.infer_shapes(model)


def single_layers(net: Network) -> list[str]:
    """Each reads the input, and is an output."""
    flat = net.node("Flatten", "x")
    mask = net.constant(net.random.random(SHAPE) < 0.5)
    return [
        net.conv("x", 20, 12, 3, 3, pads=[1, 1, 1, 1]),
        net.conv("x", 6, 4, 2, 3, group=3, strides=[2, 1], dilations=[1, 2], pads=[0, 3, 2, 1]),
        net.conv("x", 12, 1, 3, 3, group=12, auto_pad="SAME_UPPER"),
        net.node("Relu", net.conv("x", 17, 12, 1, 1)),
        net.node("Gemm", flat, net.weights(10, 1080), net.weights(10), transB=1),
        net.node("MatMul", "x", net.weights(10, 7)),
        net.node("Add", "x", net.weights(12, 1, 1)),
        net.node("Mul", "x", "x"),
        net.node("Concat", "x", net.weights(1, 2, 9, 10), axis=1),
        net.node("Where", mask, "x", net.weights(*SHAPE)),
        net.node("AveragePool", "x", kernel_shape=[3, 3], strides=[2, 2], pads=[1, 1, 1, 1]),
        net.node("GlobalAveragePool", "x"),
        net.node("MaxPool", "x", kernel_shape=[2, 2], pads=[1, 0, 0, 1]),
        net.node("Pad", "x", net.constant(np.array([0, 0, 1, 2, 0, 0, 0, 1]))),
        net.node("Resize", "x", "", net.floats([1, 1, 2, 2]), mode="linear"),
        net.node("Gather", "x", net.constant(np.array([3, 0, 7])), axis=1),
        net.node("Sigmoid", "x"),
        net.node("LeakyRelu", "x", alpha=0.1),
        net.node("Softmax", "x", axis=1),
    ]


def classifier(net: Network) -> list[str]:
    stem = net.node("Relu", net.conv("x", 16, 12, 3, 3, pads=[1, 1, 1, 1]))
    wide = net.node("Clip", net.conv(stem, 48, 16, 1, 1), net.floats(0), net.floats(6))
    wide = net.node("Relu", net.conv(wide, 48, 1, 3, 3, group=48, pads=[1, 1, 1, 1]))
    block = net.node("Add", stem, net.conv(wide, 16, 48, 1, 1))
    both = net.node("Concat", block, net.node("LeakyRelu", net.conv(block, 5, 16, 1, 1)), axis=1)
    pooled = net.node("MaxPool", both, kernel_shape=[2, 2], strides=[2, 2])
    features = net.node("Flatten", net.node("Relu", net.conv(pooled, 8, 21, 3, 3)))
    return [net.node("Gemm", features, net.weights(10, 48), net.weights(10), transB=1)]


def decoder(net: Network) -> list[str]:
    small = net.node("Relu", net.conv("x", 16, 12, 3, 3, strides=[2, 2]))
    gate = net.node("Sigmoid", net.conv(net.node("GlobalAveragePool", small), 16, 16, 1, 1))
    large = net.node("Resize", net.node("Mul", small, gate), "", net.floats([1, 1, 2, 2]))
    larger = net.node("ConvTranspose", large, net.weights(16, 6, 2, 2), strides=[2, 2])
    return [net.conv(net.node("Relu", larger), 3, 6, 3, 3)]


class Samples(CalibrationDataReader):
    def __init__(self, samples: list[np.ndarray]) -> None:
        self.rest = ({"x": sample} for sample in samples)

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self.rest, None)


def run_onnxruntime(
    model: Path, x: np.ndarray, level: onnxruntime.GraphOptimizationLevel
) -> list[np.ndarray]:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = level
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options).run(None, {"x": x})


def steps_of_outputs(file: Path) -> list[float]:
    """The scale of each output, or 0 for one that is not rounded."""
    graph = onnx.load(file).graph
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    scales = {node.output[0]: node.input[1] for node in graph.node if node.op_type == "DequantizeLinear"}
    return [constants[scales[port.name]].item() if port.name in scales else 0 for port in graph.output]


def limits(file: Path, x: np.ndarray, wanted: list[np.ndarray], are_single_layers: bool) -> list[float]:
    largest = [np.abs(want).max() for want in wanted]
    if are_single_layers:
        return [step + 1e-4 * size for step, size in zip(steps_of_outputs(file), largest, strict=True)]
    optimized = run_onnxruntime(file, x, onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL)
    drifts = [np.abs(got - want).max() for got, want in zip(optimized, wanted, strict=True)]
    return [max(0.03 * size, 2 * drift) for size, drift in zip(largest, drifts, strict=True)]


def check(
    convc: Path, folder: Path, build: Callable[[Network], list[str]], form: str, backends: list[str]
) -> Iterator[bool]:
    net = Network()
    outputs = build(net)
    *samples, x = net.random.uniform(-1, 3, (5, *SHAPE)).astype(np.float32)
    file = folder / f"{build.__name__}_{form}.onnx"
    if "quant_format" in FORMS[form]:
        quantize_static(net.model(outputs), file, Samples(samples), **FORMS[form])
    else:
        quantize_dynamic(net.model(outputs), file, **FORMS[form])
    wanted = run_onnxruntime(file, x, onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL)
    allowed = limits(file, x, wanted, build is single_layers)

    np.save(folder / "x.npy", x)
    results = [folder / f"{name}.npy" for name in outputs]
    for backend in backends:
        saves = [f"--output={result}" for result in results]
        command = [convc, "run", file, "--input", folder / "x.npy", "--backend", backend, *saves]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        for result, want, limit in zip(results, wanted, allowed, strict=True):
            got = np.load(result)
            error = np.abs(got - want).max() if got.shape == want.shape else np.inf
            verdict = "ok" if error <= limit else "FAILED"
            print(f"{file.stem} {result.stem} {backend}: error {error:.1e}, limit {limit:.1e}: {verdict}")
            yield error <= limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("convc", type=Path, help="the executable")
    parser.add_argument("folder", type=Path, help="receives the quantised models")
    parser.add_argument("backends", nargs="*", default=["reference", "llvm", "cpp"])
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    logging.disable(logging.WARNING)  # the quantiser's advice on speed
    passed = [
        result
        for build, form in itertools.product([single_layers, classifier, decoder], FORMS)
        for result in check(arguments.convc, arguments.folder, build, form, arguments.backends)
    ]
    print(f"{sum(passed)} of {len(passed)} passed")
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
