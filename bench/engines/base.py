"""What the harness needs of an engine, and the two ways to call one."""

import ctypes
import functools
import importlib.util
import statistics
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np


class Unavailable(Exception):
    """The engine cannot run this network."""


class Engine(ABC):
    """One network, loaded, with its inputs in place."""

    @abstractmethod
    def outputs(self) -> list[np.ndarray]:
        """Runs the network once."""

    @abstractmethod
    def repeat(self, calls: int) -> None:
        """Runs the network that many times."""

    def overhead(self) -> float:
        """The seconds in each call that are the harness's doing, and not the engine's."""
        return 0.0


class NativeCall:
    """A C function and its arguments, called from the loop in repeat.c."""

    def __init__(self, function: int, arguments: Sequence[int | None]) -> None:
        limit = ctypes.c_int.in_dll(_repeat_library(), "max_arguments").value
        if len(arguments) > limit:
            raise Unavailable(f"its entry point takes more than {limit} arguments")
        self._function = ctypes.c_void_p(function)
        self._arguments = (ctypes.c_void_p * limit)(*arguments)

    def repeat(self, calls: int) -> None:
        _repeat_library().repeat(self._function, self._arguments, ctypes.c_int64(calls))


@functools.cache
def _repeat_library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder) / "repeat.so"
        run_tool(["cc", "-O2", "-shared", "-fPIC", Path(__file__).parent.parent / "repeat.c", "-o", library])
        return ctypes.CDLL(str(library))


def binding_overhead(empty_network: Callable[[], object]) -> float:
    """The seconds that a Python binding takes over a network that computes nothing.

    That includes the engine's own cost of a call, so subtracting it favours the engine.
    """
    times = []
    for _ in range(200):
        start = time.perf_counter()
        empty_network()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def run_tool(command: Sequence[str | Path], folder: Path | None = None) -> str:
    """Returns what the program printed."""
    result = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if result.returncode != 0:
        last_lines = " / ".join(result.stderr.strip().splitlines()[-3:])
        raise Unavailable(f"{Path(command[0]).name} ended with status {result.returncode}: {last_lines}")
    return result.stdout


def package_file(package: str, pattern: str) -> Path:
    """A file of an installed package, found without importing it."""
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise Unavailable(f"{package} is not installed")
    return next(Path(spec.origin).parent.glob(pattern))


def aligned_copy(array: np.ndarray) -> np.ndarray:
    """Every engine that takes the caller's memory gets it on a cache line's boundary."""
    storage = np.empty(array.nbytes + 64, np.uint8)
    start = -storage.ctypes.data % 64
    copy = storage[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy
