"""Check and time one experiment on the device."""

import math
import struct
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bench.gpu.runner.driver import DeviceAttribute, Driver, DriverError, FunctionAttribute, Parameters
from bench.gpu.runner.plan import Buffer, Experiment, Launch, Plan, Variant

_FEWEST_ROUNDS = 5
_WARP_THREADS = 32


class Effort(NamedTuple):
    """An experiment ends at either limit, once it has had a few rounds. A round launches each variant once."""

    seconds: float
    rounds: int


class Usage(NamedTuple):
    stack: int
    registers: int
    warps: int
    """Resident on one SM, with the launch's own block."""


@dataclass
class Outcome:
    """What became of one variant."""

    usage: Usage | None = None
    microseconds: list[float] = field(default_factory=list)
    obstacle: str = ""
    """Why it has no times."""
    doubt: str = ""
    """Why its results are not known to be right."""


class Timer:
    def __init__(self, folder: Path, plan: Plan) -> None:
        self._driver = driver = Driver()
        clock, multiprocessors, major, minor = map(driver.device_attribute, DeviceAttribute)
        self.processor = _processor(plan.processors, major, minor)
        self.hardware = (
            f"{driver.device_name()}, compute capability {major}.{minor}, {multiprocessors} SMs at up to "
            f"{clock // 1000:,} MHz, with a driver for CUDA {driver.version()}. It ran the code for {self.processor}."
        )
        self._folder, self._modules = folder / self.processor, dict[str, int]()
        self._start, self._end = driver.event(), driver.event()
        [delay] = plan.delay.variants.values()
        try:
            self._delay = self._function(delay), _Arguments(driver, plan.delay.launch)
        except DriverError as error:
            raise DriverError(
                f"a driver for CUDA {driver.version()} cannot load code from {plan.tools}: {error}"
            ) from None

    def measure(
        self, experiment: Experiment, left_out: Collection[str], effort: Effort, announce: Callable[[str], object]
    ) -> dict[str, Outcome]:
        """`announce` gets each variant's name before that is loaded or run, so that a fault can be laid at its door."""
        deadline = time.monotonic() + effort.seconds
        arguments = _Arguments(self._driver, experiment.launch)
        outcomes = {name: Outcome() for name in experiment.variants if name not in left_out}
        first, functions = next(iter(experiment.variants)), {}
        expected: list[bytes] | None = None
        for name, outcome in outcomes.items():
            announce(name)
            function = self._function(experiment.variants[name])
            outcome.usage, outcome.obstacle = self._fit(function, experiment.launch.threads)
            if outcome.obstacle:
                continue
            functions[name] = function
            results = self._results(function, arguments)
            if name == first:
                expected = results
                if results == [each.filled() for each in arguments.buffers]:
                    outcome.doubt = "wrote nothing"
                elif results != self._results(function, arguments):
                    outcome.doubt = "varies from run to run"
            elif experiment.variants[name].is_checked:
                outcome.doubt = difference(arguments.buffers, expected, results) if expected else "is unchecked"

        order = list(functions)
        for done in range(max(_FEWEST_ROUNDS, effort.rounds)):
            if done >= _FEWEST_ROUNDS and time.monotonic() > deadline:
                break
            for name in order:
                announce(name)
                outcomes[name].microseconds.append(self._run(functions[name], arguments))
            order = order[1:] + order[:1]  # So that none is always the first of its round.
        arguments.free()
        return outcomes

    def _function(self, variant: Variant) -> int:
        if variant.cubin not in self._modules:
            self._modules[variant.cubin] = self._driver.load((self._folder / variant.cubin).read_bytes())
        return self._driver.function(self._modules[variant.cubin], variant.symbol)

    def _fit(self, function: int, threads: int) -> tuple[Usage, str]:
        most, stack, registers = (self._driver.function_attribute(function, each) for each in FunctionAttribute)
        if threads > most:
            return Usage(stack, registers, 0), f"cannot launch: {registers} registers allow {most} of {threads} threads"
        warps = self._driver.resident_blocks(function, threads) * math.ceil(threads / _WARP_THREADS)
        return Usage(stack, registers, warps), ""

    def _results(self, function: int, arguments: "_Arguments") -> list[bytes]:
        self._run(function, arguments)
        return arguments.read()

    def _run(self, function: int, arguments: "_Arguments") -> float:
        arguments.restore()
        # The next three commands queue up behind the delay. On an idle device, Python's own time would be measured too.
        delay, delay_arguments = self._delay
        delay_arguments.launch(delay)
        self._driver.record(self._start)
        arguments.launch(function)
        self._driver.record(self._end)
        return self._driver.microseconds(self._start, self._end)


class _Arguments:
    """A launch's arguments on the device. Each buffer has a spare, from which it is restored."""

    def __init__(self, driver: Driver, launch: Launch) -> None:
        self._driver, self._launch = driver, launch
        self.buffers = [each for each in launch.arguments if isinstance(each, Buffer)]
        self._memory = [self._upload(each.filled()) for each in self.buffers]
        pointers = (struct.pack("Q", address) for address, _, _ in self._memory)
        values = [next(pointers) if isinstance(each, Buffer) else each for each in launch.arguments]
        self._parameters = Parameters(values)

    def restore(self) -> None:
        for address, spare, size in self._memory:
            self._driver.copy(address, spare, size)

    def launch(self, function: int) -> None:
        self._driver.launch(function, self._launch.grid, self._launch.block, self._parameters)

    def read(self) -> list[bytes]:
        """Inputs too, since a wrong build might write to one."""
        return [self._driver.read(address, size) for address, _, size in self._memory]

    def free(self) -> None:
        for address, spare, _ in self._memory:
            self._driver.free(address)
            self._driver.free(spare)

    def _upload(self, data: bytes) -> tuple[int, int, int]:
        address, spare = self._driver.allocate(len(data)), self._driver.allocate(len(data))
        self._driver.write(spare, data)
        return address, spare, len(data)


def difference(buffers: Sequence[Buffer], expected: Sequence[bytes], found: Sequence[bytes]) -> str:
    """Empty if every bit is the same. If not, the largest gap helps to tell rounding from a wrong result."""
    count, largest = 0, 0.0
    for buffer, old, new in zip(buffers, expected, found, strict=True):
        if old != new:
            size = struct.calcsize(buffer.element)
            pairs = zip(struct.iter_unpack(buffer.element, old), struct.iter_unpack(buffer.element, new), strict=True)
            for at, ((one,), (other,)) in zip(range(0, len(old), size), pairs, strict=True):
                if old[at : at + size] != new[at : at + size]:
                    gap = abs(one - other)
                    count, largest = count + 1, max(largest, math.inf if math.isnan(gap) else gap)
    return f"differs in {count:,} of its values, by up to {largest:.2g}" if count else ""


def _processor(built: Sequence[str], major: int, minor: int) -> str:
    """A cubin also runs on later devices of the same major version."""
    for name in (f"sm_{major}{each}" for each in range(minor, -1, -1)):
        if name in built:
            return name
    raise DriverError(f"the device is sm_{major}{minor}, and the folder has code for {' and '.join(built)} only")
