"""Compiles networks at two sizes, ten times apart, and prints the CPU time and the peak memory of each."""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

SMALL_IMAGE = (1, 16, 28, 28)


class Network:
    """An ONNX model whose input is "x", with seeded weights."""

    def __init__(self, shape: Sequence[int] = SMALL_IMAGE) -> None:
        self.shape = shape
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []
        self.random = np.random.default_rng(0)

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def conv(self, x: str, channels: int = 16, filters: int = 16, kernel: int = 3, slope: float = 0) -> str:
        name = f"w{len(self.weights)}"
        weights = self.random.random((filters, channels, kernel, kernel), np.float32) - np.float32(0.5)
        self.weights.append(numpy_helper.from_array(weights, name))
        y = self.add("Conv", x, name, pads=[kernel // 2] * 4)
        return self.add("LeakyRelu", y, alpha=slope) if slope else self.add("Relu", y)

    def save(self, stem: Path, y: str) -> Path:
        x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, self.shape)
        graph = helper.make_graph(self.nodes, "net", [x], [onnx.ValueInfoProto(name=y)], self.weights)
        file = stem.with_suffix(".onnx")
        onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), file)
        return file


def chain(stem: Path, layers: int) -> Path:
    net, x = Network(), "x"
    for _ in range(layers):
        x = net.conv(x)
    return net.save(stem, x)


def residual_spec(stem: Path, layers: int) -> Path:
    conv = "filters: 16, kernel: 3, padding: 1, activation: relu"
    file = stem.with_suffix(".yaml")
    file.write_text(
        f"inputs: {{x: {list(SMALL_IMAGE)}}}\n"
        "blocks:\n"
        f"  residual: [conv: {{{conv}}}, conv: {{name: last, {conv}}}, add: {{from: [last, input]}}]\n"
        f"layers: [residual: {{repeat: {layers // 2}}}]\n"
    )
    return file


def nested_concats(stem: Path, layers: int) -> Path:
    net, skipped = Network(), ["x"]
    for _ in range(layers // 2):
        skipped.append(net.conv(skipped[-1]))
    x = skipped.pop()
    for other in reversed(skipped):
        x = net.conv(net.add("Concat", x, other, axis=1), channels=32, kernel=1)
    return net.save(stem, x)


def distinct(stem: Path, layers: int) -> Path:
    net, x = Network(), "x"
    for layer in range(layers):
        x = net.conv(x, kernel=1, slope=1 / (layer + 2))
    return net.save(stem, x)


def heavy(stem: Path, megabytes: int) -> Path:
    net, x = Network((1, 1024, 14, 14)), "x"
    for _ in range(round(megabytes * 1e6 / (1024 * 1024 * 9 * 4))):
        x = net.conv(x, 1024, 1024)
    return net.save(stem, x)


def large_image(stem: Path, width: int) -> Path:
    net = Network((1, 3, width * 9 // 16, width))
    x = net.conv("x", 3, 64)
    for _ in range(8):
        x = net.conv(x, 64, 64)
    return net.save(stem, net.conv(x, 64, 3))


NETWORKS: dict[Callable[[Path, int], Path], tuple[int, int]] = {
    chain: (500, 5000),
    residual_spec: (500, 5000),
    nested_concats: (500, 5000),
    distinct: (500, 5000),
    heavy: (110, 1020),
    large_image: (1216, 3840),
}


def measure(convc: Path, model: Path, emit: str) -> str:
    command = ["/usr/bin/time", "-f", "%U %S %M", str(convc), "compile", str(model), "--emit", emit]
    command += ["-o", str(model.parent / emit)]
    if model.suffix == ".yaml":
        command.append("--random-weights")
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    user, system, kilobytes = map(float, result.stderr.split()[-3:])
    return f"{user + system:.1f} s, {kilobytes * 1024 / 1e6:,.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("convc", type=Path, help="the executable")
    parser.add_argument("networks", nargs="*", help=" ".join(write.__name__ for write in NETWORKS))
    parser.add_argument("--emit", nargs="+", default=["cpp", "obj"])
    arguments = parser.parse_args()
    for write, sizes in NETWORKS.items():
        if arguments.networks and write.__name__ not in arguments.networks:
            continue
        for size in sizes:
            with tempfile.TemporaryDirectory() as folder:
                model = write(Path(folder) / "net", size)
                figures = [measure(arguments.convc, model, emit) for emit in arguments.emit]
            print(f"| {write.__name__} | {size:,} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
