"""convc's output, built and linked as its users would."""

import ctypes
import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cases import Case
from engines.base import Engine, NativeCall, aligned_copy, run_tool

RUNTIME_HEADERS = Path(__file__).parents[2] / "runtime" / "include"

# The network's own symbols are hidden, so the library exports these.
EXPORTS = """
#include <convc/runtime.h>
#include "net.h"
const long long workspace_bytes = NET_WORKSPACE_BYTES;
void* entry(void) { return (void*)ENTRY; }
void* create_pool(int threads) { return convc_pool_create(threads); }
"""


@dataclass
class Compiler:
    build: Path  # convc's build folder
    target: str

    def command(self, verb: str, case: Case, threads: int) -> list[str | Path]:
        return [
            self.build / "bin" / "convc",
            verb,
            case.model,
            "--target",
            self.target,
            f"--threads={threads}",
        ]

    def weight_bytes(self, case: Case) -> int:
        return json.loads(run_tool([*self.command("summary", case, 1), "--json"]))["weight_bytes"]


def build_library(compiler: Compiler, case: Case, threads: int, cxx: str | None, folder: Path) -> Path:
    emit = "cpp" if cxx else "obj"
    run_tool([*compiler.command("compile", case, threads), "--emit", emit, "--name", "net", "-o", folder])
    common: list[str | Path] = ["-O2", "-fPIC", "-I", RUNTIME_HEADERS]
    if cxx:
        run_tool([cxx, *common, f"-march={compiler.target}", "-c", *folder.glob("*.cpp")], folder)
    (folder / "exports.c").write_text(EXPORTS)
    entry = "net_run" if threads == 1 else "net_run_parallel"
    parts: list[str | Path] = [
        "exports.c",
        *folder.glob("*.o"),
        compiler.build / "lib" / "libconvc_runtime.a",
    ]
    run_tool(
        ["cc", *common, f"-DENTRY={entry}", "-shared", *parts, "-lm", "-pthread", "-o", "net.so"], folder
    )
    return folder / "net.so"


class Convc(Engine):
    """Through `--emit obj`, or through `--emit cpp` and the C++ compiler `cxx`."""

    def __init__(self, case: Case, threads: int, compiler: Compiler, cxx: str | None = None) -> None:
        with tempfile.TemporaryDirectory() as folder:
            library = ctypes.CDLL(str(build_library(compiler, case, threads, cxx, Path(folder))))
        library.entry.restype = library.create_pool.restype = ctypes.c_void_p

        self._inputs = [aligned_copy(array) for array in case.inputs.values()]
        self._outputs = [aligned_copy(np.zeros_like(array)) for array in case.expected.values()]
        self._workspace = ctypes.create_string_buffer(
            ctypes.c_longlong.in_dll(library, "workspace_bytes").value
        )
        arguments = [array.ctypes.data for array in self._inputs + self._outputs]
        arguments.append(ctypes.addressof(self._workspace))
        if threads > 1:
            arguments.append(library.create_pool(threads))
        self._run = NativeCall(library.entry(), arguments)

    def outputs(self) -> list[np.ndarray]:
        self._run.repeat(1)
        return self._outputs

    def repeat(self, calls: int) -> None:
        self._run.repeat(calls)
