"""Checks and times the engines on one network, in one process and in turns."""

import math
import multiprocessing
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field, replace
from typing import TypeVar

from cases import Case
from engines.base import Engine, Unavailable
from engines.convc_engine import Compiler, Convc
from engines.onnxruntime_engine import OnnxRuntime
from engines.openvino_engine import OpenVino
from quantize import QuantizedCase

# Each engine's name, and the package that gives its version.
PEERS = {"ONNX Runtime": "onnxruntime", "OpenVINO": "openvino", "ncnn": "ncnn", "IREE": "iree-base-compiler"}
CONVC = "convc"
CONVC_ALONE = "convc, one thread"  # runs beside several threads, to show what they gain
CONVC_CPP = {"convc, GCC": "g++", "convc, Clang": "clang++-19"}

# These run whichever form of a quantised network is fastest.
PEER_FORMS = {
    "ONNX Runtime": ["QDQ int8", "QDQ uint8", "QOperator uint8"],
    "OpenVINO": ["QDQ int8", "QDQ uint8"],
}

CONVC_TOLERANCE = 1e-4
# Looser, so that no peer is left out for its rounding. A wrong conversion, or bf16, is still well past it.
PEER_TOLERANCE = 1e-3
TURN_SECONDS = 0.1
# Lets the last engine's threads stop spinning before the next engine needs their cores.
SETTLE_SECONDS = 0.2

T = TypeVar("T")


@dataclass
class Settings:
    compiler: Compiler
    engines: list[str]
    threads: int
    rounds: int


@dataclass
class Result:
    network: str
    seconds: dict[str, float] = field(default_factory=dict)  # for each call, less the overhead
    overheads: dict[str, float] = field(default_factory=dict)
    errors: dict[str, float] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)  # why an engine has no time
    # For a quantised network.
    forms: dict[str, str] = field(default_factory=dict)  # that each peer chose
    weight_share: float | None = None  # convc's packed weights, of the float model's bytes


def load_engine(name: str, case: Case, settings: Settings) -> Engine:
    # The Python bindings are imported only when they are asked for, so that the others run without them.
    match name:
        case "ONNX Runtime":
            return OnnxRuntime(case, settings.threads)
        case "OpenVINO":
            return OpenVino(case, settings.threads)
        case "ncnn":
            from engines.ncnn_engine import Ncnn

            if isinstance(case, QuantizedCase):
                return Ncnn(case.original, settings.threads, int8=True)
            return Ncnn(case, settings.threads)
        case "IREE":
            from engines.iree_engine import Iree

            return Iree(case, settings.threads)
    threads = 1 if name == CONVC_ALONE else settings.threads
    return Convc(case, threads, settings.compiler, CONVC_CPP.get(name))


def fastest_form(name: str, case: QuantizedCase, settings: Settings) -> str:
    engines = {
        form: load_engine(name, replace(case, model=case.forms[form]), settings) for form in PEER_FORMS[name]
    }
    seconds = time_in_turns(engines, settings)
    return min(seconds, key=seconds.__getitem__)


def tolerance(name: str, case: Case) -> float:
    if isinstance(case, QuantizedCase):
        # A peer's multiply may saturate. It is timed all the same, and the report gives its error.
        return sys.float_info.max if name in PEERS else case.tolerance
    return PEER_TOLERANCE if name in PEERS else CONVC_TOLERANCE


def load_checked(name: str, case: Case, settings: Settings, result: Result) -> Engine:
    if isinstance(case, QuantizedCase) and name in PEER_FORMS:
        result.forms[name] = fastest_form(name, case, settings)
        case = replace(case, model=case.forms[result.forms[name]])
    engine = load_engine(name, case, settings)
    error = result.errors[name] = case.error(engine.outputs())
    if error > tolerance(name, case):
        raise Unavailable(f"its output is off by {error:.2g} of the largest value")
    return engine


def in_new_process(function: Callable[..., T], *arguments: object) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def try_peer(name: str, case: Case, settings: Settings) -> str | None:
    """Why the peer cannot run the network, if it cannot."""
    try:
        load_checked(name, case, settings, Result(case.name))
    except Exception as failure:  # each binding has errors of its own
        return str(failure)
    return None


def seconds_per_call(engine: Engine, calls: int) -> float:
    start = time.perf_counter()
    engine.repeat(calls)
    return (time.perf_counter() - start) / calls


def time_in_turns(engines: dict[str, Engine], settings: Settings) -> dict[str, float]:
    calls = {name: math.ceil(TURN_SECONDS / seconds_per_call(engine, 3)) for name, engine in engines.items()}
    times: dict[str, list[float]] = {name: [] for name in engines}
    order = list(engines)
    for _ in range(settings.rounds):
        for name in order:
            if settings.threads > 1:
                time.sleep(SETTLE_SECONDS)
            engines[name].repeat(1 + calls[name] // 5)  # takes the caches back from the last engine
            times[name].append(seconds_per_call(engines[name], calls[name]))
        order = order[1:] + order[:1]
    return {name: statistics.median(samples) for name, samples in times.items()}


def measure(case: Case, settings: Settings, result: Result) -> Result:
    engines = {}
    for name in settings.engines:
        if name in result.failures:
            continue
        try:
            engines[name] = load_checked(name, case, settings, result)
        except Unavailable as failure:
            result.failures[name] = str(failure)
    for name, seconds in time_in_turns(engines, settings).items():
        result.overheads[name] = engines[name].overhead()
        result.seconds[name] = seconds - result.overheads[name]
    return result


def race(case: Case, settings: Settings) -> Result:
    """Each peer first runs alone, since one that crashes must not take the others' times with it."""
    result = Result(case.name)
    for name in filter(PEERS.__contains__, settings.engines):
        try:
            failure = in_new_process(try_peer, name, case, settings)
        except BrokenProcessPool:
            failure = "it crashed"
        if failure is not None:
            result.failures[name] = failure
    if isinstance(case, QuantizedCase):
        result.weight_share = settings.compiler.weight_bytes(case) / case.original.model.stat().st_size
    return in_new_process(measure, case, settings, result)
