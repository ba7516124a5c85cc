"""ONNX Runtime, through the C API of the library in its wheel."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int64, c_size_t, c_void_p
from pathlib import Path

import numpy as np
from onnx import helper

from cases import Case
from engines.base import Engine, NativeCall, Unavailable, aligned_copy, package_file

# The wheel has no headers. The API is a table of functions that only ever grows at its end, and these are
# positions in its first version.
API_VERSION = 1
POSITIONS = {
    "GetErrorMessage": 2,
    "CreateEnv": 3,
    "DisableTelemetryEvents": 6,
    "CreateSession": 7,
    "Run": 9,
    "CreateSessionOptions": 10,
    "EnableProfiling": 14,
    "SetSessionGraphOptimizationLevel": 23,
    "SetIntraOpNumThreads": 24,
    "CreateTensorWithDataAsOrtValue": 49,
    "CreateCpuMemoryInfo": 69,
    "ReleaseSession": 95,
}
LOG_ERRORS_ONLY = 3
ALL_OPTIMIZATIONS = 99


class Api:
    def __init__(self) -> None:
        library = ctypes.CDLL(str(package_file("onnxruntime", "capi/libonnxruntime.so*")))
        library.OrtGetApiBase.restype = POINTER(c_void_p)
        get_api = ctypes.CFUNCTYPE(POINTER(c_void_p), ctypes.c_uint32)(library.OrtGetApiBase()[0])
        table = get_api(API_VERSION)
        self.addresses: dict[str, int] = {name: table[position] for name, position in POSITIONS.items()}

    def call(self, name: str, *arguments: object) -> None:
        if status := ctypes.CFUNCTYPE(c_void_p)(self.addresses[name])(*arguments):
            message = ctypes.CFUNCTYPE(c_char_p, c_void_p)(self.addresses["GetErrorMessage"])(status)
            raise Unavailable(message.decode(errors="replace"))

    def create(self, name: str, *arguments: object) -> c_void_p:
        result = c_void_p()
        self.call(name, *arguments, byref(result))
        return result


class OnnxRuntime(Engine):
    def __init__(self, case: Case, threads: int, profile_prefix: Path | None = None) -> None:
        api = self._api = Api()
        environment = api.create("CreateEnv", LOG_ERRORS_ONLY, b"bench")
        api.call("DisableTelemetryEvents", environment)
        options = api.create("CreateSessionOptions")
        api.call("SetSessionGraphOptimizationLevel", options, ALL_OPTIMIZATIONS)
        api.call("SetIntraOpNumThreads", options, threads)
        if profile_prefix:
            api.call("EnableProfiling", options, bytes(profile_prefix))
        self._session = api.create("CreateSession", environment, bytes(case.model), options)

        self._inputs = {name: aligned_copy(array) for name, array in case.inputs.items()}
        self._outputs = {name: aligned_copy(np.zeros_like(array)) for name, array in case.expected.items()}
        input_names, input_values = self._bind(self._inputs)
        output_names, output_values = self._bind(self._outputs)
        self._tables = [input_names, input_values, output_names, output_values]  # kept alive for the calls
        self._arguments = [
            self._session.value,
            None,
            ctypes.addressof(input_names),
            ctypes.addressof(input_values),
            len(input_names),
            ctypes.addressof(output_names),
            len(output_names),
            ctypes.addressof(output_values),
        ]
        self._run = NativeCall(api.addresses["Run"], self._arguments)

    def _bind(self, arrays: dict[str, np.ndarray]) -> tuple[ctypes.Array[c_char_p], ctypes.Array[c_void_p]]:
        memory = self._api.create("CreateCpuMemoryInfo", 0, 0)
        values = [
            self._api.create(
                "CreateTensorWithDataAsOrtValue",
                memory,
                c_void_p(array.ctypes.data),
                c_size_t(array.nbytes),
                (c_int64 * array.ndim)(*array.shape),
                c_size_t(array.ndim),
                helper.np_dtype_to_tensor_dtype(array.dtype),
            )
            for array in arrays.values()
        ]
        names = [name.encode() for name in arrays]
        return (c_char_p * len(names))(*names), (c_void_p * len(values))(*values)

    def outputs(self) -> list[np.ndarray]:
        self._api.call("Run", *map(c_void_p, self._arguments))
        return list(self._outputs.values())

    def repeat(self, calls: int) -> None:
        self._run.repeat(calls)

    def close(self) -> None:
        """Ends the session, which writes its profile."""
        ctypes.CFUNCTYPE(None, c_void_p)(self._api.addresses["ReleaseSession"])(self._session)
