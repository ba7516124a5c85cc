"""OpenVINO, through the C API of the library in its wheel."""

import ctypes
from ctypes import byref, c_char_p, c_size_t, c_void_p

import numpy as np

from cases import Case
from engines.base import Engine, NativeCall, Unavailable, package_file


class OpenVino(Engine):
    def __init__(self, case: Case, threads: int) -> None:
        self._library = ctypes.CDLL(str(package_file("openvino", "libs/libopenvino_c.so*")))
        self._library.ov_get_last_err_msg.restype = c_char_p
        properties = {
            "INFERENCE_PRECISION_HINT": "f32",  # or it picks bf16 where the CPU has that
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_NUM_THREADS": str(threads),
        }
        words = [word.encode() for pair in properties.items() for word in pair]
        core = self._get("ov_core_create")
        model = c_void_p()
        arguments = (core, bytes(case.model), b"CPU", c_size_t(len(words)), byref(model), *words)
        self._call("ov_core_compile_model_from_file", *arguments)
        self._request = self._get("ov_compiled_model_create_infer_request", model)

        for index, array in enumerate(case.inputs.values()):
            self._tensor("input", index).view(array.dtype)[:] = array.ravel()
        self._output_types = [array.dtype for array in case.expected.values()]
        infer = ctypes.cast(self._library.ov_infer_request_infer, c_void_p)
        self._run = NativeCall(infer.value or 0, [self._request.value])

    def _call(self, name: str, *arguments: object) -> None:
        if self._library[name](*arguments) != 0:
            message = self._library.ov_get_last_err_msg() or name.encode()
            raise Unavailable(" ".join(message.decode(errors="replace").split()))

    def _get(self, name: str, *arguments: object) -> c_void_p:
        result = c_void_p()
        self._call(name, *arguments, byref(result))
        return result

    def _tensor(self, side: str, index: int) -> np.ndarray:
        """The bytes of one of the request's own tensors."""
        tensor = self._get(f"ov_infer_request_get_{side}_tensor_by_index", self._request, c_size_t(index))
        size = c_size_t()
        self._call("ov_tensor_get_byte_size", tensor, byref(size))
        data = ctypes.cast(self._get("ov_tensor_data", tensor), ctypes.POINTER(ctypes.c_uint8))
        return np.ctypeslib.as_array(data, (size.value,))

    def outputs(self) -> list[np.ndarray]:
        self._call("ov_infer_request_infer", self._request)
        return [self._tensor("output", index).view(dtype) for index, dtype in enumerate(self._output_types)]

    def repeat(self, calls: int) -> None:
        self._run.repeat(calls)
