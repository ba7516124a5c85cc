"""8-bit versions of float cases, from ONNX Runtime's static quantiser."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from onnxruntime.quantization import CalibrationDataReader, QuantFormat, QuantType, quantize_static

from cases import Case

NETWORKS = ["lenet5", "dscnn", "mobilenet_v1_quarter", "resnet8", "mobilenet_v2", "resnet18", "resnet50"]
LEAST_TOLERANCE = 0.03

# The format and the type of the activations. The weights are always int8.
DEFAULT_FORM = "QDQ int8"
FORMS = {
    DEFAULT_FORM: (QuantFormat.QDQ, QuantType.QInt8),
    "QDQ uint8": (QuantFormat.QDQ, QuantType.QUInt8),
    "QOperator uint8": (QuantFormat.QOperator, QuantType.QUInt8),
}


@dataclass
class QuantizedCase(Case):
    """Its model is in the quantiser's default form."""

    original: Case
    forms: dict[str, Path]  # the same network, in each form
    tolerance: float = LEAST_TOLERANCE


class OneSample(CalibrationDataReader):
    def __init__(self, inputs: dict[str, np.ndarray]) -> None:
        self._samples = iter([inputs])

    def get_next(self) -> dict[str, np.ndarray] | None:
        return next(self._samples, None)


def write_form(case: Case, form: str, per_channel: bool, folder: Path) -> Path:
    model = folder / f"{form.replace(' ', '-')}.onnx"
    if not model.exists():
        unfinished = model.with_suffix(".partial.onnx")
        quant_format, activations = FORMS[form]
        quantize_static(
            case.model,
            unfinished,
            OneSample(case.inputs),
            quant_format=quant_format,
            activation_type=activations,
            per_channel=per_channel,
        )
        unfinished.rename(model)
    return model


def run_onnxruntime(model: Path, inputs: dict[str, np.ndarray], optimize: bool) -> list[np.ndarray]:
    options = onnxruntime.SessionOptions()
    if not optimize:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return list(onnxruntime.InferenceSession(model, options).run(None, inputs))


def quantize_case(case: Case, per_channel: bool) -> QuantizedCase:
    folder = case.cache / ("per-channel" if per_channel else "per-tensor")
    folder.mkdir(exist_ok=True)
    forms = {form: write_form(case, form, per_channel, folder) for form in FORMS}
    model = forms[DEFAULT_FORM]
    # Without its optimiser, ONNX Runtime computes each layer in floats, as ONNX defines it.
    expected = dict(zip(case.expected, run_onnxruntime(model, case.inputs, optimize=False), strict=True))
    quantized = QuantizedCase(case.name, model, case.inputs, expected, folder, case, forms)
    drift = quantized.error(run_onnxruntime(model, case.inputs, optimize=True))
    quantized.tolerance = max(LEAST_TOLERANCE, 2 * drift)
    return quantized
