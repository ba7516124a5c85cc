"""The networks to time: folders in ONNX's test layout."""

import hashlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper


@dataclass
class Case:
    name: str
    model: Path  # with every input axis fixed, so that each peer can plan ahead as convc does
    inputs: dict[str, np.ndarray]
    expected: dict[str, np.ndarray]
    cache: Path  # for converted models; its name changes with the model

    def error(self, outputs: list[np.ndarray]) -> float:
        """The worst error of any output, as a share of that output's largest value."""
        worst = 0.0
        for got, want in zip(outputs, self.expected.values(), strict=True):
            if got.size != want.size or not np.isfinite(got).all():
                return float("inf")
            difference = np.abs(got.ravel().astype(np.float64) - want.ravel()).max()
            # At a tolerance of 1e-4, this floor is the absolute 1e-6 that convc's tests allow.
            worst = max(worst, float(difference / (np.abs(want).max() + 1e-2)))
        return worst


def load_case(folder: Path, cache_root: Path) -> Case:
    model = onnx.load(folder / "model.onnx")
    constants = {tensor.name for tensor in model.graph.initializer}
    ports = [port for port in model.graph.input if port.name not in constants]

    def read(stem: str, index: int) -> np.ndarray:
        tensor = onnx.load_tensor(folder / "test_data_set_0" / f"{stem}_{index}.pb")
        return np.array(numpy_helper.to_array(tensor), order="C")

    inputs = {port.name: read("input", index) for index, port in enumerate(ports)}
    expected = {port.name: read("output", index) for index, port in enumerate(model.graph.output)}
    for port in ports:
        for axis, size in zip(port.type.tensor_type.shape.dim, inputs[port.name].shape, strict=True):
            axis.dim_value = size

    contents = model.SerializeToString()
    cache = cache_root / f"{folder.name}-{hashlib.sha256(contents).hexdigest()[:12]}"
    cache.mkdir(parents=True, exist_ok=True)
    (cache / "model.onnx").write_bytes(contents)
    return Case(folder.name, cache / "model.onnx", inputs, expected, cache)


def find_cases(folder: Path, names: list[str]) -> list[Path]:
    """The named cases in `folder`, or all of them."""
    found = {model.parent.name: model.parent for model in sorted(folder.glob("*/model.onnx"))}
    if not found:
        sys.exit(f"{folder} holds no NAME/model.onnx")
    if unknown := [name for name in names if name not in found]:
        sys.exit(f"{folder} has no {', '.join(unknown)}; it has {', '.join(found)}")
    return [found[name] for name in names or found]


def write_zoo(script: Path, cache_root: Path) -> Path:
    """Runs the script that writes the zoo, once for each version of it."""
    if not script.exists():
        sys.exit(f"{script} is missing: pass --shared, or --cases with a folder of ONNX test cases")
    zoo = cache_root / f"zoo-{hashlib.sha256(script.read_bytes()).hexdigest()[:12]}"
    if not zoo.exists():
        unfinished = zoo.with_suffix(".partial")
        subprocess.run([sys.executable, script, unfinished], check=True)
        unfinished.rename(zoo)
    return zoo
