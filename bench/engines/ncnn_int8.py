"""Makes a float ncnn model an 8-bit one. ncnn reads no quantised ONNX, and its wheel lacks its own quantiser.

As that tool would, this marks each convolution and dense layer, and stores its scales after its weights.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engines.base import Unavailable

# The keys of the weights' count and of whether there is a bias. Key 0 is the number of filters.
WEIGHTED = {"Convolution": ("6", "5"), "ConvolutionDepthWise": ("6", "5"), "InnerProduct": ("2", "1")}
GROUPS_KEY, INT8_KEY = "7", "8"
INT8_INPUT, INT8_INPUT_AND_OUTPUT = 1, 101
FLOATS_TAG = bytes(4)


@dataclass
class Layer:
    line: str
    kind: str
    inputs: list[str]
    outputs: list[str]
    options: dict[str, str]


def parse_layer(line: str) -> Layer:
    kind, _, input_count, output_count, *rest = line.split()
    inputs, blobs = int(input_count), int(input_count) + int(output_count)
    return Layer(
        line, kind, rest[:inputs], rest[inputs:blobs], dict(word.split("=") for word in rest[blobs:])
    )


def feeds_only_convolutions(layer: Layer, layers: list[Layer]) -> bool:
    readers = [reader for reader in layers if set(reader.inputs) & set(layer.outputs)]
    return bool(readers) and all(
        feeds_only_convolutions(reader, layers) if reader.kind == "Split" else is_convolution(reader)
        for reader in readers
    )


def is_convolution(layer: Layer) -> bool:
    return layer.kind in WEIGHTED and layer.kind != "InnerProduct"


def scales_of(values: np.ndarray, rows: int = 1) -> bytes:
    largest = np.abs(values.reshape(rows, -1)).max(axis=1)
    return (127 / np.where(largest > 0, largest, 127)).astype(np.float32).tobytes()


def quantize(description: str, weights: bytes, blob: Callable[[str], np.ndarray]) -> tuple[str, bytes]:
    """Takes and gives the two files of a model. `blob` gives a tensor of the float model, by its name."""
    magic, counts, *lines = description.splitlines()
    layers = [parse_layer(line) for line in lines]
    source, parts = io.BytesIO(weights), []
    for layer in layers:
        if layer.kind not in WEIGHTED:
            continue
        count_key, bias_key = WEIGHTED[layer.kind]
        filters = int(layer.options["0"])
        if source.read(len(FLOATS_TAG)) != FLOATS_TAG:
            raise Unavailable("another kind of layer has weights")
        kernel = source.read(4 * int(layer.options[count_key]))
        bias = source.read(4 * filters * int(layer.options.get(bias_key, 0)))
        rows = int(layer.options[GROUPS_KEY]) if layer.kind == "ConvolutionDepthWise" else filters
        parts += [FLOATS_TAG, kernel, bias, scales_of(np.frombuffer(kernel, np.float32), rows)]
        parts.append(scales_of(blob(layer.inputs[0])))
        stays_int8 = is_convolution(layer) and feeds_only_convolutions(layer, layers)
        if stays_int8:
            parts.append(scales_of(blob(layer.outputs[0])))
        layer.line += f" {INT8_KEY}={INT8_INPUT_AND_OUTPUT if stays_int8 else INT8_INPUT}"
    if source.read():
        raise Unavailable("another kind of layer has weights")
    return "\n".join([magic, counts, *(layer.line for layer in layers), ""]), b"".join(parts)
