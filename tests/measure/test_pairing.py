"""Text, Markdown and HTML pair a kernel's parts alike, also when the rewrite changes the deepest chain."""

import re

import pytest

from promote_dl.backend.figures import Figure
from promote_dl.measure import markdown, report, rows
from promote_dl.measure.account import Account, FileAccount, Frame, Kernel, Kind, Part
from promote_dl.measure.html.page import render
from promote_dl.measure.html.rows import file_rows
from promote_dl.source.files import SourceTexts


def account(**frames):
    """Each frame is given as (declaring function, slot, bytes) for each of its slots."""
    chain = tuple(
        Frame(name, tuple(Part(Kind.SLOT, size, owner, slot) for owner, slot, size in slots))
        for name, slots in frames.items()
    )
    total = sum(frame.bytes for frame in chain)
    return Account({Figure.OCCUPANCY: 1}, total, (), chain)


BEFORE = account(k=[("k", "%own", 8)], f=[("f", "%remains", 100), ("f", "%more", 100)])
AFTER = account(k=[], g=[("g", "%untouched", 192)])
FILE = FileAccount("k.ll", "amdgpu", "gfx90a", "", 3, "whole-program", "", (Kernel("k", "k", BEFORE, AFTER),))


def cells(before, after):
    return {row.title: row[:2] for _, own in rows.frame_rows(Kernel("k", "k", before, after)) for row in own}


def test_a_part_off_the_deepest_chain_is_neither_new_nor_gone():
    assert cells(BEFORE, AFTER) == {
        "%own": ("8", "-"),
        "%untouched": ("off chain", "192"),
        "%remains": ("100", "off chain"),
        "%more": ("100", "off chain"),
    }


@pytest.mark.parametrize("after", [account(k=[]), account(**{"k": [], "f.promoted": [("f", "%more", 100)]})])
def test_a_part_is_gone_if_no_callee_has_a_stack_or_its_function_is_in_sight(after):
    assert cells(BEFORE, after)["%remains"] == ("100", "-")


def test_a_slot_that_inlining_moves_is_one_row():
    assert cells(BEFORE, account(k=[("f", "%remains", 100)]))["%remains"] == ("100", "100")


def test_every_format_says_so():
    assert rows.OFF_CHAIN_NOTE in " ".join(str(report.below_table(FILE, SourceTexts("k.ll"), 80, explain=True)).split())
    assert re.search(r"\| off chain \| 192 \| `%untouched`", markdown.document([FILE], None, explain=True))
    page = render([file_rows(FILE, None, ())], [], "1")
    summaries = re.findall(r'class="part".*?<summary>(.*?)</summary>', page, re.DOTALL)
    assert [" ".join(re.sub("<.*?>", "", each).split()) for each in summaries] == [
        "%untouched in g (off chain before) 192 B",
        "%remains in f (off chain after) 100 B",
        "%more in f (off chain after) 100 B",
        "%own 8 → 0 B freed",
    ]
