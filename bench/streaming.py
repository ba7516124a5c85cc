"""Times a stream's steps beside the whole-signal kernel, and beside ONNX Runtime with explicit state."""

import ctypes
import json
import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from cases import Case
from engines.base import Engine, NativeCall, Unavailable, aligned_copy, run_tool
from engines.convc_engine import Compiler, Convc
from engines.onnxruntime_engine import OnnxRuntime
from race import CONVC_TOLERANCE, PEER_TOLERANCE, Settings, time_in_turns

STEP_FRAMES = (1, 16, 64)
PROCESS_COUNTS = (1, 3, 16, 63, 64, 100, 512)
PROCESS_BUILD = 64  # the --stream of the library whose NAME_process is timed
TIME = 2
MICRO = 1e6

# The network's own symbols are hidden, so the library exports these.
EXPORTS = """
#include "net.h"
const long long state_bytes = NET_STATE_BYTES;
void* const functions[] = {(void*)net_reset, (void*)net_step, (void*)net_process};
"""


def signals(case: Case) -> tuple[np.ndarray, np.ndarray]:
    """The input and the expected output."""
    ports = [*case.inputs.values(), *case.expected.values()]
    if len(ports) != 2 or any(port.ndim != 3 or port.shape[TIME] != ports[0].shape[TIME] for port in ports):
        raise Unavailable("only a network from one signal to another of the same length is timed as a stream")
    return ports[0], ports[1]


def with_explicit_state(case: Case, frames: int) -> Case:
    """What a general runtime needs: each Pad joins a state to the new frames, and keeps the last."""
    model = onnx.load(case.model)
    graph = model.graph
    pads = [node for node in graph.node if node.op_type == "Pad"]
    values = ReferenceEvaluator(model).run(None, case.inputs, intermediate=True)
    assert isinstance(values, dict)
    del graph.value_info[:]
    for port in (graph.input[0], graph.output[0]):
        port.type.tensor_type.shape.dim[TIME].dim_value = frames
    inputs = {name: signal[..., :frames] for name, signal in case.inputs.items()}
    outputs = {name: signal[..., :frames] for name, signal in case.expected.items()}

    for number, pad in enumerate(pads):
        source, padded = pad.input[0], pad.output[0]
        old, new = f"state_{number}", f"next_state_{number}"
        history = values[padded].shape[TIME] - values[source].shape[TIME]
        inputs[old] = outputs[new] = np.zeros((*values[source].shape[:TIME], history), np.float32)
        graph.input.append(helper.make_tensor_value_info(old, onnx.TensorProto.FLOAT, inputs[old].shape))
        graph.output.append(helper.make_tensor_value_info(new, onnx.TensorProto.FLOAT, inputs[old].shape))
        bounds = {f"{new}_start": frames, f"{new}_end": frames + history, f"{new}_axis": TIME}
        graph.initializer.extend(numpy_helper.from_array(np.array([v]), name) for name, v in bounds.items())
        pad.CopyFrom(helper.make_node("Concat", [old, source], [padded], axis=TIME))
        graph.node.append(helper.make_node("Slice", [padded, *bounds], [new]))

    file = case.cache / f"explicit_state_{frames}.onnx"
    onnx.save(model, file)
    return Case(case.name, file, inputs, outputs, case.cache)


class OnnxRuntimeStream(OnnxRuntime):
    """It is timed without passing the state on, which a user would do by swapping two pointers."""

    def play(self, signal: np.ndarray) -> np.ndarray:
        block, *states = self._inputs.values()
        results = []
        for part in np.split(signal, signal.shape[TIME] // block.shape[TIME], TIME):
            block[...] = part
            result, *next_states = self.outputs()
            results.append(result.copy())
            for state, next_state in zip(states, next_states, strict=True):
                state[...] = next_state
        return np.concatenate(results, TIME)


def build_stream(compiler: Compiler, case: Case, frames: int) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        options = ["--emit", "obj", "--name", "net", f"--stream={frames}", "-o", name]
        run_tool([*compiler.command("compile", case, 1), *options])
        (folder / "exports.c").write_text(EXPORTS)
        runtime = compiler.build / "lib" / "libconvc_runtime.a"
        run_tool(["cc", "-O2", "-fPIC", "-shared", "exports.c", "net.o", runtime, "-o", "net.so"], folder)
        return ctypes.CDLL(str(folder / "net.so"))


class ConvcStream(Engine):
    """Calls NAME_step, or NAME_process, with this many frames."""

    def __init__(self, library: ctypes.CDLL, case: Case, frames: int, processes: bool = False) -> None:
        reset, step, process = (ctypes.c_size_t * 3).in_dll(library, "functions")
        self._state = ctypes.create_string_buffer(ctypes.c_longlong.in_dll(library, "state_bytes").value)
        self._input, self._output = (aligned_copy(signal[..., :frames]) for signal in signals(case))
        state = ctypes.addressof(self._state)
        ports = [self._input.ctypes.data, self._output.ctypes.data]
        NativeCall(reset, [state]).repeat(1)
        self._run = (
            NativeCall(process, [*ports, frames, state]) if processes else NativeCall(step, [*ports, state])
        )

    def outputs(self) -> list[np.ndarray]:
        self._run.repeat(1)
        return [self._output]

    def repeat(self, calls: int) -> None:
        self._run.repeat(calls)

    def play(self, signal: np.ndarray) -> np.ndarray:
        """Leaves out the frames after the last whole call."""
        frames = self._input.shape[TIME]
        results = []
        for first in range(0, signal.shape[TIME] - frames + 1, frames):
            self._input[...] = signal[..., first : first + frames]
            results.append(self.outputs()[0].copy())
        return np.concatenate(results, TIME)


def checked(engine: ConvcStream | OnnxRuntimeStream, case: Case) -> Engine:
    signal, expected = signals(case)
    got = engine.play(signal)
    error = np.abs(got - expected[..., : got.shape[TIME]]).max() / np.abs(expected).max()
    if not error <= (CONVC_TOLERANCE if isinstance(engine, ConvcStream) else PEER_TOLERANCE):
        raise Unavailable(f"{type(engine).__name__} is off by {error:.2g} of the largest value")
    return engine


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |\n"


def compare_streams(case: Case, settings: Settings) -> str:
    """Two tables, for a causal network whose padding is in Pad nodes."""
    length = signals(case)[0].shape[TIME]
    libraries = {frames: build_stream(settings.compiler, case, frames) for frames in STEP_FRAMES}
    engines: dict[str, Engine] = {"whole": Convc(case, 1, settings.compiler)}
    for frames, library in libraries.items():
        engines[f"step {frames}"] = checked(ConvcStream(library, case, frames), case)
        engines[f"peer {frames}"] = checked(OnnxRuntimeStream(with_explicit_state(case, frames), 1), case)
    for count in PROCESS_COUNTS:
        engines[f"process {count}"] = checked(ConvcStream(libraries[PROCESS_BUILD], case, count, True), case)
    micros = {name: seconds * MICRO for name, seconds in time_in_turns(engines, settings).items()}

    def over_whole(name: str, frames: int) -> str:
        return f"{micros[name] / frames / (micros['whole'] / length):.2f}x"

    text = (
        f"{case.name}, in microseconds. The whole signal of {length} frames takes {micros['whole']:.0f}.\n\n"
    )
    text += row(
        "FRAMES", "Step", "A frame, over whole", "ONNX Runtime", "Gain", "Median", "99.9th percentile"
    )
    text += row(*["--:"] * 7)
    for frames in STEP_FRAMES:
        command = [*settings.compiler.command("bench", case, 1), f"--stream={frames}", "--json", "--rounds=1"]
        report = json.loads(run_tool(command))
        step, peer = micros[f"step {frames}"], micros[f"peer {frames}"]
        singly = (f"{report[f'step_{kind}_microseconds']:.2f}" for kind in ("median", "p999"))
        ratio = over_whole(f"step {frames}", frames)
        text += row(frames, f"{step:.2f}", ratio, f"{peer:.1f}", f"{peer / step:.1f}x", *singly)
    text += (
        "\n"
        + row("Frames in a call of `process`", *PROCESS_COUNTS)
        + row("---", *["--:"] * len(PROCESS_COUNTS))
    )
    return text + row("A frame, over whole", *(over_whole(f"process {n}", n) for n in PROCESS_COUNTS))
