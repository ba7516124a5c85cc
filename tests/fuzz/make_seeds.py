"""Writes the ONNX models in seeds/. Each is small, and has operators of one family with their attributes."""

from pathlib import Path

import onnx

SEEDS = Path(__file__).parent / "seeds"

MODELS = {
    "windows": """
        g (float[n, 1, 4, 4] x) => (float[] y) <float[1, 1, 2, 2] w = {1, 2, 3, 4}, float[1] b = {1}> {
            c = Conv<strides = [1, 2], pads = [1, 0, 1, 2], dilations = [2, 1], group = 1>(x, w, b)
            t = ConvTranspose<strides = [2, 2], output_padding = [1, 0]>(c, w)
            n = BatchNormalization<epsilon = 0.001>(t, b, b, b, b)
            p = MaxPool<kernel_shape = [2, 2], ceil_mode = 1, strides = [2, 2]>(n)
            y = AveragePool<kernel_shape = [2, 2], auto_pad = "SAME_UPPER", count_include_pad = 1>(p)
        }""",
    "shapes": """
        g (float[1, 4, 2, 2] x) => (float[] y) <int64[1] one = {1}, int64[1] rest = {-1}> {
            s = Shape(x)
            c = Gather<axis = 0>(s, one)
            target = Concat<axis = 0>(c, rest)
            d = DepthToSpace<blocksize = 2, mode = "CRD">(x)
            r = Reshape(d, target)
            t = Transpose<perm = [1, 0]>(r)
            cut = Slice(t, one, rest, one, one)
            y = Tile(cut, target2)
            target2 = Concat<axis = 0>(one, c)
        }""",
    "sizes": """
        g (float[1, 1, 3] x) => (float[] y)
          <float[3] scales = {1, 1, 2.5}, int64[6] pads = {0, 0, 1, 0, 0, 2}> {
            r = Resize<mode = "linear", coordinate_transformation_mode = "align_corners">(x, , scales)
            p = Pad<mode = "reflect">(r, pads)
            m = ReduceMean<axes = [1], keepdims = 0>(p)
            g = Gemm<transB = 1, alpha = 0.5>(m, m)
            y = Softmax<axis = -1>(g)
        }""",
    "branch": """
        g (float[2] x) => (float[] y) <bool flag = {1}> {
            y = If<then_branch = a () => (float[] t) { t = local.Twice(x) },
                   else_branch = b () => (float[] e) { e = Neg(x) }>(flag)
        }
        <domain: "local", opset_import: ["" : 17]>
        Twice (a) => (b) { b = Add(a, a) }""",
}

if __name__ == "__main__":
    for name, text in MODELS.items():
        model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "local" : 1]>' + text)
        onnx.save(model, SEEDS / f"{name}.onnx")
