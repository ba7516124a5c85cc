"""Draws one ONNX node at random, with valid inputs, for any version of an operator."""
# ruff: noqa: ANN001, ANN002, ANN201

import random
from collections.abc import Callable, Sequence

import numpy as np
import onnx
from onnx import helper, numpy_helper

FLAGS = [
    "antialias",
    "ceil_mode",
    "count_include_pad",
    "detect_negative",
    "detect_positive",
    "exclude_outside",
    "keepdims",
    "noop_with_empty_axes",
    "reverse",
    "select_last_index",
]


class Draw:
    """Takes parameters by name, and makes each an attribute or a constant input, as the version has it."""

    def __init__(self, schema, seed) -> None:
        self.schema = schema
        self.opset = max(schema.since_version, 6)
        self.random = random.Random(f"{schema.name} {schema.since_version} {seed}")
        self.attributes = {}
        self.inputs = {}  # by position; the first is given at run time
        self.output_count = 1
        for name, attribute in schema.attributes.items():
            if attribute.type.name == "FLOAT":
                self.maybe(name, self.random.uniform(0.1, 2))
            elif name in FLAGS:
                self.maybe(name, self.pick(0, 1))
        self.set("is_test", 1)

    def pick(self, *choices):
        return self.random.choice(choices)

    def ints(self, count, low, high):
        return [self.random.randint(low, high) for _ in range(count)]

    def floats(self, shape, low=-3.0, high=3.0):
        return np.random.default_rng(self.random.getrandbits(32)).uniform(low, high, shape).astype(np.float32)

    def shape(self, least_rank=1):
        return self.ints(self.random.randint(least_rank, 4), 1, 4)

    def axis(self, rank):
        return self.random.randrange(-rank if self.opset >= 11 else 0, rank)

    def axes(self, rank, least=1):
        axes = self.random.sample(range(rank), self.random.randint(least, rank))
        return [axis - self.pick(0, rank if self.opset >= 11 else 0) for axis in axes]

    def set(self, name, value) -> None:
        names = [parameter.name for parameter in self.schema.inputs]
        if name in self.schema.attributes:
            self.attributes[name] = value
        elif name in names:
            is_real = np.size(value) > 0 and np.asarray(value).dtype.kind == "f"
            self.inputs[names.index(name)] = np.asarray(value, np.float32 if is_real else np.int64)

    def maybe(self, name, value) -> None:
        if self.random.random() < 0.7:
            self.set(name, value)

    def give(self, *tensors):
        self.inputs.update(enumerate(np.asarray(tensor) for tensor in tensors))
        return list(self.inputs[0].shape)

    def model(self) -> onnx.ModelProto:
        names = [f"in{i}" if i in self.inputs else "" for i in range(max(self.inputs) + 1)]
        outputs = [f"out{i}" for i in range(self.output_count)]
        node = helper.make_node(self.schema.name, names, outputs)
        for name, value in self.attributes.items():
            kind = int(self.schema.attributes[name].type)
            node.attribute.append(helper.make_attribute(name, value, attr_type=kind))
        x = self.inputs[0]
        is_shape = self.schema.name in ("ConstantOfShape", "Range", "DequantizeLinear")
        declared = helper.make_tensor_value_info("in0", helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        constants = [numpy_helper.from_array(v, f"in{i}") for i, v in self.inputs.items() if i or is_shape]
        results = [onnx.ValueInfoProto(name=name) for name in outputs]
        graph = helper.make_graph([node], "net", [] if is_shape else [declared], results, constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=10)


def unary(d) -> None:
    d.give(d.floats(d.shape()))


def halves(d) -> None:
    d.give(np.round(d.floats(d.shape()) * 2) / 2)


def special_values(d) -> None:
    d.give(np.array([np.inf, -np.inf, np.nan, 1], np.float32))


def broadcastable(d, shape):
    return [d.pick(1, size) for size in shape[d.random.randint(0, len(shape)) :]]


def binary(d, make: Callable[[Sequence[int]], np.ndarray] | None = None) -> None:
    make = make or d.floats
    shape = d.shape()
    other = broadcastable(d, shape) if d.opset >= 8 else shape
    if "broadcast" in d.schema.attributes:
        other = shape[d.random.randrange(len(shape)) :]
        d.set("broadcast", 1)
    d.give(make(shape), make(other))


def logic(d) -> None:
    binary(d, lambda shape: d.floats(shape) > 0)


def comparison(d) -> None:
    binary(d, lambda shape: np.round(d.floats(shape)))


def modulo(d) -> None:
    binary(d)
    d.set("fmod", d.pick(0, 1) if d.opset >= 28 else 1)
    d.inputs[1].flat[0] = d.pick(1.5, np.inf, -np.inf)


def clip(d) -> None:
    d.give(np.append(d.floats(5), np.float32([np.inf, -np.inf])))
    d.maybe("min", d.random.uniform(-2, 1))
    d.maybe("max", d.random.uniform(0, 2))


def cast(d) -> None:
    d.give(d.floats(d.shape()))
    d.set("to", d.pick(1, 3, 6, 7, 9))
    if d.schema.name == "CastLike":
        d.inputs[1] = np.zeros(1, d.pick(np.int8, np.int32, np.bool_))


def window(d, channels):
    rank = d.pick(1, 2, 2, 3)
    d.give(d.floats([d.pick(1, 2), channels, *d.ints(rank, 5, 9)]))
    kernel = d.ints(rank, 1, 3)
    d.set("kernel_shape", kernel)
    if d.pick(False, True):
        d.maybe("strides", d.ints(rank, 1, 3))
        d.maybe("pads", [d.random.randrange(size) for size in kernel * 2])
        d.maybe("dilations", d.ints(rank, 1, 2))
    else:
        # With a longer stride the padding would be negative, and then neither peer is right.
        d.maybe("strides", [d.random.randint(1, size) for size in kernel])
        d.set("auto_pad", d.pick("SAME_UPPER", "SAME_LOWER", "VALID"))
    return kernel


def pool(d) -> None:
    window(d, 2)
    d.maybe("p", d.pick(1, 2, 3))


def conv(d) -> None:
    groups = d.pick(1, 2)
    kernel = window(d, 2 * groups)
    d.set("group", groups)
    transposed = d.schema.name == "ConvTranspose"
    d.set("W", d.floats([2 * groups, 3, *kernel] if transposed else [3 * groups, 2, *kernel]))
    d.maybe("B", d.floats([3 * groups]))
    strides = d.attributes.get("strides", [1] * len(kernel))
    d.maybe("output_padding", [d.random.randrange(stride) for stride in strides])
    if d.pick(False, False, True):
        sizes = zip(d.inputs[0].shape[2:], strides, kernel, strict=True)
        d.set("output_shape", [(n - 1) * stride + k - d.random.randrange(k) for n, stride, k in sizes])


def normalization(d) -> None:
    shape = d.give(d.floats([2, 4, *d.ints(2, 2, 3)]))
    d.set("num_groups", 2)
    d.set("size", d.pick(1, 3, 5))
    d.maybe("p", d.pick(1, 2))
    d.maybe("axes", d.axes(4))
    d.maybe("axis", d.axis(4))
    parameter = shape[d.attributes.get("axis", -1) :] if "axis" in d.schema.attributes else [4]
    if d.schema.name == "GroupNormalization" and d.opset < 21:
        parameter = [2]
    for position in range(1, len(d.schema.inputs)):
        d.inputs[position] = d.floats(parameter, 0.5, 2)


def along_axis(d) -> None:
    shape = d.give(np.round(d.floats(d.shape(2))))
    (d.set if d.schema.name == "CumSum" else d.maybe)("axis", d.axis(len(shape)))


def reduction(d) -> None:
    shape = d.give(d.floats(d.shape(), 0.1, 2))
    d.maybe("axes", d.axes(len(shape), 0 if d.opset >= 18 else 1))


def gemm(d) -> None:
    m, k, n = d.ints(3, 1, 4)
    flip_a, flip_b = d.ints(2, 0, 1)
    d.give(d.floats([k, m] if flip_a else [m, k]), d.floats([n, k] if flip_b else [k, n]))
    for name, value in {"transA": flip_a, "transB": flip_b, "broadcast": 1}.items():
        d.set(name, value)
    (d.set if d.opset < 11 else d.maybe)("C", d.floats(broadcastable(d, [m, n])))


def matmul(d) -> None:
    d.give(d.floats(d.pick([3], [2, 3], [4, 1, 2, 3])), d.floats(d.pick([3], [3, 2], [5, 3, 2])))


def resize(d) -> None:
    shape = d.give(d.floats([1, 2, *d.ints(2, 2, 7)]))
    mode = d.pick("nearest", "linear", "cubic" if d.opset >= 11 else "linear")
    d.set("mode", mode)
    if mode == "nearest":
        d.attributes.pop("antialias", None)
    if mode != "cubic":
        d.attributes.pop("exclude_outside", None)
    d.maybe("cubic_coeff_a", -0.5)
    d.maybe("nearest_mode", d.pick("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"))
    coordinates = ["half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric"]
    d.maybe(
        "coordinate_transformation_mode", d.pick(*coordinates, *["half_pixel_symmetric"][: d.opset >= 19])
    )
    if d.opset == 11:
        d.inputs[1] = d.inputs[2] = np.zeros(0, np.float32)
    lead = 0 if d.opset >= 18 and d.pick(False, True) else 2
    if lead == 0:
        d.set("axes", [2, 3])
    if d.opset >= 11 and d.pick(False, True):
        d.set("sizes", shape[:lead] + d.ints(2, 1, 11))
        if lead == 0:
            d.maybe("keep_aspect_ratio_policy", d.pick("not_larger", "not_smaller"))
    else:
        least = 1 if d.schema.name == "Upsample" else 0.5
        d.set("scales", [1.0] * lead + [d.pick(2.0, d.random.uniform(least, 3)) for _ in range(2)])


def pad(d) -> None:
    shape = d.give(d.floats(d.ints(d.pick(1, 2, 3), 4, 6)))
    d.maybe("mode", d.pick("constant", "reflect", "edge", *["wrap"][: d.opset >= 19]))
    d.maybe("constant_value", 1.5)
    d.maybe("axes", d.axes(len(shape)))
    d.set("pads", d.ints(2 * len(d.inputs.get(3, shape)), -1, 2))


def slicing(d) -> None:
    axes = d.axes(len(d.give(d.floats(d.shape()))))
    d.maybe("axes", axes)
    d.set("starts", d.ints(len(axes), -6, 6))
    d.set("ends", d.ints(len(axes), -6, 6))
    d.maybe("steps", [d.pick(-2, -1, 1, 2) for _ in axes])


def split(d) -> None:
    d.give(d.floats([d.pick(5, 6) if d.opset >= 18 else 6, 6]))
    d.output_count = 3
    axis = d.axis(2)
    d.set("axis", axis)
    if d.pick(False, True):
        d.set("split", [2, 0, d.inputs[0].shape[axis] - 2])
    else:
        d.set("num_outputs", 3)


def index_elements(d) -> None:
    shape = d.give(d.floats(d.shape()))
    axis = d.axis(len(shape))
    d.set("axis", axis)
    picked = [d.random.randint(1, size) for size in shape]
    picked[axis] = 1
    d.set("indices", np.floor(d.floats(picked, -shape[axis] * (d.opset >= 11), shape[axis])).astype(np.int64))
    d.set("updates", d.floats(picked))


def index_tuples(d) -> None:
    shape = d.give(d.floats([2, 3, 4]))
    batch = d.pick(0, 1) if "batch_dims" in d.schema.attributes else 0
    d.set("batch_dims", batch)
    length = d.pick(1, 2)
    d.set("indices", [[first, d.pick(-1, 1)][:length] for first in (-1, 0)])
    d.set("updates", d.floats([2, *shape[length:]]))


def rearrange(d) -> None:
    shape = d.give(d.floats([1, 8, 1 if "queeze" in d.schema.name else 4, 2]))
    d.set("blocksize", 2)
    d.maybe("mode", d.pick("DCR", "CRD"))
    d.maybe("perm", d.random.sample(range(4), 4))
    d.maybe("start", d.random.randint(-6, 6))
    d.maybe("end", d.random.randint(-6, 6))
    d.set("repeats", d.ints(4, 0, 2))
    d.set("shape", d.pick([0, -1], [-1, 0, 2], [64]) if d.schema.name == "Reshape" else [2, 3, 1, *shape[2:]])
    if d.schema.name == "Squeeze":
        d.maybe("axes", d.pick([0], [2, 0], []))
    else:
        d.set("axes", d.axes(5)[:2])


def concat(d) -> None:
    shape = d.shape()
    axis = d.axis(len(shape))
    other = list(shape)
    other[axis] = d.pick(0, 1, 3)
    d.give(d.floats(shape), d.floats(other))
    d.set("axis", axis)


def constant_of_shape(d) -> None:
    d.give(np.array(d.shape(0), np.int64))
    d.maybe("value", numpy_helper.from_array(np.array([7], d.pick(np.float32, np.int64))))


def ramp(d) -> None:
    kind = d.pick(np.float32, np.int64)
    d.give(*(kind(number) for number in (*d.floats(2, -9, 9), d.pick(-2.5, 1.1, 3))))


def dequantize(d) -> None:
    parameter = d.pick([], [3]) if d.opset >= 13 else []
    d.give(
        d.floats([3, 3], -99, 99).astype(np.int8),
        d.floats(parameter, 0.1, 2),
        d.floats(parameter).astype(np.int8),
    )
    d.maybe("axis", d.axis(2))


# An operator that is not listed takes one float tensor.
DRAWS = {
    name: draw
    for names, draw in {
        "Add Sub Mul Div Max Min Sum Mean PRelu": binary,
        "Pow": lambda d: binary(d, lambda shape: d.floats(shape, 0.1, 2)),
        "And Or Xor": logic,
        "Not": lambda d: d.give(d.floats(d.shape()) > 0),
        "Where": lambda d: d.give(d.floats([2, 1]) > 0, d.floats([3]), d.floats([2, 3])),
        "Equal Less LessOrEqual Greater GreaterOrEqual": comparison,
        "Mod": modulo,
        "Round Floor Ceil Sign": halves,
        "IsInf IsNaN": special_values,
        "Clip": clip,
        "Cast CastLike": cast,
        "AveragePool MaxPool LpPool": pool,
        "Conv ConvTranspose": conv,
        "BatchNormalization InstanceNormalization GroupNormalization LayerNormalization RMSNormalization "
        "LpNormalization MeanVarianceNormalization LRN "
        "GlobalAveragePool GlobalMaxPool GlobalLpPool": normalization,
        "Softmax LogSoftmax Hardmax ArgMax ArgMin CumSum Flatten": along_axis,
        "ReduceSum ReduceMean ReduceProd ReduceMax ReduceMin ReduceL1 ReduceL2 ReduceSumSquare ReduceLogSum "
        "ReduceLogSumExp": reduction,
        "Gelu": lambda d: (unary(d), d.maybe("approximate", "tanh")),
        "Gemm": gemm,
        "MatMul": matmul,
        "Resize Upsample": resize,
        "Pad": pad,
        "Slice": slicing,
        "Split": split,
        "Gather GatherElements ScatterElements": index_elements,
        "GatherND ScatterND": index_tuples,
        "DepthToSpace SpaceToDepth Transpose Shape Tile Reshape Expand Squeeze Unsqueeze": rearrange,
        "Concat": concat,
        "ConstantOfShape": constant_of_shape,
        "Range": ramp,
        "DequantizeLinear": dequantize,
    }.items()
    for name in names.split()
}


def draw_node(schema, seed) -> Draw:
    draw = Draw(schema, seed)
    DRAWS.get(schema.name, unary)(draw)
    return draw
