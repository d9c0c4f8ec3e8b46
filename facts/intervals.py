"""Sets of integers that are evenly spaced between two bounds, and what arithmetic does to them."""

from functools import cache, partial
from math import gcd
from typing import NamedTuple


class Interval(NamedTuple):
    """`low`, `low + stride` and so on, up to `high`. The stride of a single number is 0."""

    low: int
    high: int
    stride: int

    @property
    def constant(self) -> int | None:
        return None if self.stride else self.low

    def plus(self, other: "Interval") -> "Interval":
        return _interval((self.low + other.low, self.high + other.high, gcd(self.stride, other.stride)))

    def scaled(self, factor: int) -> "Interval":
        low, high = sorted((self.low * factor, self.high * factor))
        return _interval((low, high, self.stride * abs(factor)))

    def joined(self, other: "Interval") -> "Interval":
        stride = gcd(self.stride, other.stride, self.low - other.low)
        return _interval((min(self.low, other.low), max(self.high, other.high), stride))

    def within(self, low: int, high: int) -> "Interval":
        """If no number is left, the code that has the value never runs, and any answer is right."""
        narrowed = self.stretched(max(low, self.low), min(high, self.high)) if self.stride else self
        return narrowed if narrowed.low <= narrowed.high else self

    def stretched(self, low: int, high: int) -> "Interval":
        """All the numbers between these bounds that keep step with this interval."""
        stride = self.stride or 1
        low, high = low + (self.low - low) % stride, high - (high - self.low) % stride
        return _interval((low, high, stride if low < high else 0))

    def without(self, number: int) -> "Interval":
        return self.within(self.low + (self.low == number), self.high - (self.high == number))

    def wrapped(self, bits: int) -> "Interval":
        """As signed integers of this width. Only the power of two in a stride survives an overflow."""
        low, high, _ = every(bits)
        if low <= self.low and self.high <= high:
            return self
        return self._with_wrapped_stride(bits).stretched(low, high)

    def unsigned(self, bits: int) -> "Interval":
        """The same bits, read as unsigned."""
        if self.low >= 0:
            return self
        return self._with_wrapped_stride(bits).stretched(0, (1 << bits) - 1)

    def _with_wrapped_stride(self, bits: int) -> "Interval":
        return _interval((self.low, self.high, gcd(self.stride, 1 << bits)))


_interval = partial(tuple.__new__, Interval)  # Twice as fast as calling the class.


def exactly(number: int) -> Interval:
    return _interval((number, number, 0))


def between(low: int, high: int) -> Interval:
    return _interval((low, high, int(low < high)))


@cache
def every(bits: int) -> Interval:
    """The signed integers of this width."""
    half = 1 << bits >> 1
    return _interval((-half, half - 1, 1))
