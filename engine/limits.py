"""The bounds that stop a runaway rule, and the faults that a rule can meet as it runs."""

from promote_dl.engine.syntax import Rule, RuleError

MAX_BODY_LITERALS = 100
MAX_TERM_DEPTH = 40
MAX_INTEGER_BITS = 1024

# These grow with the number of input rows and stated facts, so that a large job is not mistaken for a runaway.
MAX_ROWS = 3_000_000
ROWS_PER_GIVEN_ROW = 10
MAX_ROUNDS = 100_000
ROUNDS_PER_GIVEN_ROW = 2
# Joins may visit this many times more rows than a relation may hold.
VISITS_PER_ROW = 20


class LimitError(Exception):
    """A bound was passed. The text completes a sentence that begins with the relation's name."""


FAULTS = (LimitError, ZeroDivisionError, TypeError)


def row_limit(given: int) -> int:
    """The most rows that one relation may hold."""
    return MAX_ROWS + ROWS_PER_GIVEN_ROW * given


def check_rows(rows: int, given: int) -> None:
    if rows > row_limit(given):
        raise LimitError(f"has more than {row_limit(given):,} rows; look for endless recursion or a cross product")


def check_visits(visits: int, given: int) -> None:
    if visits > (most := VISITS_PER_ROW * row_limit(given)):
        raise LimitError(f"tries more than {most:,} combinations of rows; look for a cross product")


def check_rounds(rounds: int, given: int) -> None:
    if rounds > (most := MAX_ROUNDS + ROUNDS_PER_GIVEN_ROW * given):
        raise LimitError(f"is still growing after {most:,} steps of recursion; bound it with a comparison")


def bounded(number: int) -> int:
    if number.bit_length() > MAX_INTEGER_BITS:
        raise LimitError(f"computes a number of more than {MAX_INTEGER_BITS} bits")
    return number


def checked_range(start: int, stop: int, step: int) -> range:
    if step <= 0:
        raise LimitError(f"has a range whose step is {step}; a step must be positive")
    return range(start, stop, step)


def numbers(start: int, stop: int, step: int) -> range:
    """A range that is to be gone through."""
    if (found := checked_range(start, stop, step))[MAX_ROWS:]:
        raise LimitError(f"goes through a range of more than {MAX_ROWS:,} numbers")
    return found


def locate(fault: Exception, rule: Rule) -> RuleError:
    """One of `FAULTS`, as an error that names the rule."""
    if isinstance(fault, ZeroDivisionError):
        cause = "divides by zero"
    elif isinstance(fault, TypeError):
        cause = "compares a string with a number, or does arithmetic on a string"
    else:
        cause = str(fault)
    return rule.error(f"`{rule.head.relation}` {cause}")
