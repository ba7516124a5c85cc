"""Writes small files under the names that the pages use for the reader's own models and data."""

import sys
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
from onnx import numpy_helper

CLASSIFIER = """
classifier (float[batch, 3, 224, 224] image) => (float[batch, 8] scores) {
    features = Conv(image, filters)
    rectified = Relu(features)
    pooled = GlobalAveragePool(rectified)
    scores = Flatten(pooled)
}
"""

DETECTOR = """
detector (float[1, 3, 6, 6] images) => (int64[count, 3] chosen)
<int64[3] box_shape = {1, 32, 4}, int64[3] score_shape = {1, 4, 32}, int64[1] most = {5}> {
    features = Conv(images, filters)
    boxes = Reshape(features, box_shape)
    scores = Reshape(features, score_shape)
    chosen = NonMaxSuppression(boxes, scores, most)
}
"""


def main(folder: Path) -> None:
    random = np.random.default_rng(1)
    filters = numpy_helper.from_array(random.standard_normal((8, 3, 3, 3), np.float32), "filters")
    for name, graph in [("model", CLASSIFIER), ("detector", DETECTOR)]:
        model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["": 17]>' + graph)
        model.graph.initializer.append(filters)
        onnx.save(model, folder / f"{name}.onnx")
    np.save(folder / "samples.npy", random.random((4, 3, 224, 224), np.float32))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
