"""ncnn, converted by pnnx. Its wheel exports no C API, so it is called through Python."""

import re
import shutil
from pathlib import Path

import ncnn
import numpy as np

from cases import Case
from engines import ncnn_int8
from engines.base import Engine, Unavailable, binding_overhead, package_file, run_tool

NO_BATCH_AXIS = 233  # as ncnn spells it


def convert(case: Case) -> Path:
    folder = case.cache / "ncnn"
    if not (folder / "model_ncnn.py").exists():  # pnnx writes this last
        folder.mkdir(exist_ok=True)
        shutil.copy(case.model, folder)
        shapes = ",".join(str(list(array.shape)).replace(" ", "") for array in case.inputs.values())
        run_tool([package_file("pnnx", "pnnx"), "model.onnx", f"inputshape={shapes}", "fp16=0"], folder)
        for by_product in [*folder.glob("*.onnx"), *folder.glob("*.pnnx.*")]:
            by_product.unlink(missing_ok=True)
    return folder


def batch_axes(folder: Path) -> dict[str, int]:
    """Which axis of each input and output pnnx took for the batch. Only its sample program says."""
    sample = (folder / "model_ncnn.py").read_text()
    found = re.findall(r"\b((?:in|out)\d+)\.numpy\((?:\), )?batch_index=(\d+)", sample)
    return {name: int(axis) for name, axis in found}


def new_net(threads: int) -> ncnn.Net:
    net = ncnn.Net()
    net.opt.num_threads = threads
    net.opt.use_vulkan_compute = False
    net.opt.use_fp16_packed = net.opt.use_fp16_storage = net.opt.use_fp16_arithmetic = False
    net.opt.use_bf16_storage = False
    return net


def extract(net: ncnn.Net, inputs: dict[str, ncnn.Mat], outputs: list[str]) -> list[ncnn.Mat]:
    extractor = net.create_extractor()
    for name, mat in inputs.items():
        extractor.input(name, mat)
    results = []
    for name in outputs:
        status, mat = extractor.extract(name)
        if status != 0:
            raise Unavailable(f"extracting {name} gave status {status}")
        results.append(mat)
    return results


def load_net(stem: Path, threads: int) -> ncnn.Net:
    net = new_net(threads)
    if net.load_param(f"{stem}.param") != 0:
        raise Unavailable("it does not load what pnnx wrote")
    if net.load_model(f"{stem}.bin") != 0:
        raise Unavailable("it does not load the weights that pnnx wrote")
    return net


class Ncnn(Engine):
    """In float32, or with `int8` in its own 8-bit form of the same float model."""

    def __init__(self, case: Case, threads: int, int8: bool = False) -> None:
        folder = convert(case)
        self._net = load_net(folder / "model.ncnn", threads)
        self._batch_axes = batch_axes(folder)
        self._inputs = {
            f"in{index}": ncnn.Mat(array, batch_index=self._batch_axis(f"in{index}")).clone()
            for index, array in enumerate(case.inputs.values())
        }
        self._outputs = [f"out{index}" for index in range(len(case.expected))]
        if int8:
            self._net = load_net(self._quantize(folder), threads)

    def _quantize(self, folder: Path) -> Path:
        description, weights = folder / "int8.param", folder / "int8.bin"
        if not description.exists():
            text, contents = ncnn_int8.quantize(
                (folder / "model.ncnn.param").read_text(),
                (folder / "model.ncnn.bin").read_bytes(),
                lambda name: np.array(extract(self._net, self._inputs, [name])[0]),
            )
            weights.write_bytes(contents)
            description.write_text(text)
        return folder / "int8"

    def _batch_axis(self, name: str) -> int:
        return self._batch_axes.get(name, NO_BATCH_AXIS)

    def outputs(self) -> list[np.ndarray]:
        mats = extract(self._net, self._inputs, self._outputs)
        axes = map(self._batch_axis, self._outputs)
        return [mat.numpy(batch_index=axis).copy() for mat, axis in zip(mats, axes, strict=True)]

    def repeat(self, calls: int) -> None:
        for _ in range(calls):
            extract(self._net, self._inputs, self._outputs)

    def overhead(self) -> float:
        # A network of inputs alone, asked for tensors as large as the real outputs, which the binding copies.
        results = extract(self._net, self._inputs, self._outputs)
        blobs = self._inputs | dict(zip(self._outputs, results, strict=True))
        layers = "".join(f"Input {name} 0 1 {name}\n" for name in blobs)
        empty = new_net(1)
        empty.load_param_mem(f"7767517\n{len(blobs)} {len(blobs)}\n{layers}")
        return binding_overhead(lambda: extract(empty, blobs, self._outputs))
