"""IREE, compiled for this CPU and called through Python."""

import sys
from pathlib import Path

import numpy as np
import onnx
from iree import runtime
from onnx import helper, version_converter

from cases import Case
from engines.base import Engine, binding_overhead, run_tool

OLDEST_OPSET = 17  # that IREE's importer covers well
COMPILE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
    "--iree-opt-level=O3",
]


def compile_model(model: onnx.ModelProto, module: Path) -> None:
    if min(opset.version for opset in model.opset_import if not opset.domain) < OLDEST_OPSET:
        model = version_converter.convert_version(model, OLDEST_OPSET)
    model.graph.name = "main"
    tools = Path(sys.executable).parent
    source, imported, unfinished = (module.with_suffix(suffix) for suffix in (".onnx", ".mlir", ".partial"))
    onnx.save(model, source)
    run_tool([tools / "iree-import-onnx", source, "-o", imported])
    run_tool([tools / "iree-compile", imported, *COMPILE_FLAGS, "-o", unfinished])
    unfinished.rename(module)
    source.unlink()
    imported.unlink()


def empty_model(case: Case) -> onnx.ModelProto:
    """Takes the case's inputs, and returns the first."""
    ports = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(array.dtype), array.shape)
        for name, array in case.inputs.items()
    ]
    graph = helper.make_graph([], "main", ports, ports[:1])
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", OLDEST_OPSET)])


class Iree(Engine):
    def __init__(self, case: Case, threads: int) -> None:
        runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
        self._config = runtime.Config("local-sync" if threads == 1 else "local-task")
        self._main = self._load(onnx.load(case.model), case.cache / "iree.vmfb")
        self._empty = self._load(empty_model(case), case.cache / "iree-empty.vmfb")
        self._inputs = [runtime.asdevicearray(self._config.device, array) for array in case.inputs.values()]

    def _load(self, model: onnx.ModelProto, file: Path) -> runtime.FunctionInvoker:
        if not file.exists():
            compile_model(model, file)
        return runtime.load_vm_module(
            runtime.VmModule.mmap(self._config.vm_instance, str(file)), self._config
        ).main

    def outputs(self) -> list[np.ndarray]:
        results = self._main(*self._inputs)
        return [result.to_host().copy() for result in (results if isinstance(results, tuple) else [results])]

    def repeat(self, calls: int) -> None:
        for _ in range(calls):
            self._main(*self._inputs)

    def overhead(self) -> float:
        return binding_overhead(lambda: self._empty(*self._inputs))
