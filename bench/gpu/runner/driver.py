"""NVIDIA's driver API, through ctypes. A test compares every name, signature and constant with cuda.h."""

import ctypes
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_float, c_int, c_size_t, c_uint, c_uint64, c_void_p
from enum import IntEnum
from typing import Any

_Handle, _Address = c_void_p, c_uint64

# Where cuda.h maps a name to `_v2`, the plain symbol is an older function, mostly one with 32-bit addresses.
SIGNATURES: dict[str, list[Any]] = {
    "cuInit": [c_uint],
    "cuGetErrorName": [c_int, POINTER(c_char_p)],
    "cuDriverGetVersion": [POINTER(c_int)],
    "cuDeviceGet": [POINTER(c_int), c_int],
    "cuDeviceGetName": [c_char_p, c_int, c_int],
    "cuDeviceGetAttribute": [POINTER(c_int), c_int, c_int],
    "cuDevicePrimaryCtxRetain": [POINTER(_Handle), c_int],
    "cuCtxSetCurrent": [_Handle],
    "cuModuleLoadData": [POINTER(_Handle), c_void_p],
    "cuModuleGetFunction": [POINTER(_Handle), _Handle, c_char_p],
    "cuFuncGetAttribute": [POINTER(c_int), c_int, _Handle],
    "cuOccupancyMaxActiveBlocksPerMultiprocessor": [POINTER(c_int), _Handle, c_int, c_size_t],
    "cuMemAlloc_v2": [POINTER(_Address), c_size_t],
    "cuMemFree_v2": [_Address],
    "cuMemcpyHtoD_v2": [_Address, c_void_p, c_size_t],
    "cuMemcpyDtoH_v2": [c_void_p, _Address, c_size_t],
    "cuMemcpyDtoD_v2": [_Address, _Address, c_size_t],
    "cuEventCreate": [POINTER(_Handle), c_uint],
    "cuEventRecord": [_Handle, _Handle],
    "cuEventSynchronize": [_Handle],
    "cuEventElapsedTime_v2": [POINTER(c_float), _Handle, _Handle],
    "cuLaunchKernel": [_Handle, *[c_uint] * 7, _Handle, POINTER(c_void_p), POINTER(c_void_p)],
}


class DeviceAttribute(IntEnum):
    CLOCK_RATE = 13
    MULTIPROCESSOR_COUNT = 16
    COMPUTE_CAPABILITY_MAJOR = 75
    COMPUTE_CAPABILITY_MINOR = 76


class FunctionAttribute(IntEnum):
    MAX_THREADS_PER_BLOCK = 0
    LOCAL_SIZE_BYTES = 3
    NUM_REGS = 4


class DriverError(Exception):
    """After a kernel's fault, every later call in the process fails too."""


class Parameters:
    """A kernel's arguments as cuLaunchKernel takes them: an array of pointers to their bytes."""

    def __init__(self, values: Sequence[bytes]) -> None:
        self._values = [ctypes.create_string_buffer(value, len(value)) for value in values]
        self.pointers = (c_void_p * len(values))(*map(ctypes.addressof, self._values))


class Driver:
    """The first visible device. All work goes to its default stream, in order."""

    def __init__(self) -> None:
        try:
            library = ctypes.CDLL("libcuda.so.1")
            self._functions = {name: getattr(library, name) for name in SIGNATURES}
        except (OSError, AttributeError) as error:
            raise DriverError(f"NVIDIA's driver is missing or too old: {error}") from None
        for name, function in self._functions.items():
            function.argtypes = SIGNATURES[name]
        self._call("cuInit", 0)
        self._device = self._get(c_int, "cuDeviceGet", 0)
        self._call("cuCtxSetCurrent", self._get(_Handle, "cuDevicePrimaryCtxRetain", self._device))

    def version(self) -> str:
        """The newest CUDA that the driver supports."""
        number = self._get(c_int, "cuDriverGetVersion")
        return f"{number // 1000}.{number % 1000 // 10}"

    def device_name(self) -> str:
        name = ctypes.create_string_buffer(256)
        self._call("cuDeviceGetName", name, len(name), self._device)
        return name.value.decode()

    def device_attribute(self, attribute: DeviceAttribute) -> int:
        return self._get(c_int, "cuDeviceGetAttribute", attribute, self._device)

    def load(self, cubin: bytes) -> int:
        return self._get(_Handle, "cuModuleLoadData", cubin)

    def function(self, module: int, symbol: str) -> int:
        return self._get(_Handle, "cuModuleGetFunction", module, symbol.encode())

    def function_attribute(self, function: int, attribute: FunctionAttribute) -> int:
        return self._get(c_int, "cuFuncGetAttribute", attribute, function)

    def resident_blocks(self, function: int, threads: int) -> int:
        return self._get(c_int, "cuOccupancyMaxActiveBlocksPerMultiprocessor", function, threads, 0)

    def allocate(self, size: int) -> int:
        return self._get(_Address, "cuMemAlloc_v2", size)

    def free(self, address: int) -> None:
        self._call("cuMemFree_v2", address)

    def write(self, address: int, data: bytes) -> None:
        self._call("cuMemcpyHtoD_v2", address, data, len(data))

    def read(self, address: int, size: int) -> bytes:
        data = ctypes.create_string_buffer(size)
        self._call("cuMemcpyDtoH_v2", data, address, size)
        return data.raw

    def copy(self, destination: int, source: int, size: int) -> None:
        self._call("cuMemcpyDtoD_v2", destination, source, size)

    def launch(self, function: int, grid: tuple[int, int], block: tuple[int, int], parameters: Parameters) -> None:
        self._call("cuLaunchKernel", function, *grid, 1, *block, 1, 0, None, parameters.pointers, None)

    def event(self) -> int:
        return self._get(_Handle, "cuEventCreate", 0)

    def record(self, event: int) -> None:
        self._call("cuEventRecord", event, None)

    def microseconds(self, start: int, end: int) -> float:
        """Waits for the second event."""
        self._call("cuEventSynchronize", end)
        milliseconds = c_float()
        self._call("cuEventElapsedTime_v2", byref(milliseconds), start, end)
        return 1000 * milliseconds.value

    def _get(self, kind: type[c_int | c_uint64 | c_void_p], name: str, *arguments: object) -> int:
        """For a function that returns its result through its first parameter."""
        result = kind()
        self._call(name, byref(result), *arguments)
        return result.value or 0

    def _call(self, name: str, *arguments: object) -> None:
        if status := self._functions[name](*arguments):
            text = c_char_p()
            self._functions["cuGetErrorName"](status, byref(text))
            raise DriverError(f"{text.value.decode() if text.value else f'error {status}'} in {name}")
