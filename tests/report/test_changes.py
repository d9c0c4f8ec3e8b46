"""A page on which kernels got better and worse. The accounts are made by hand, as a rewrite avoids doing harm."""

import pytest
from report.browsing import choose, find, kernel, kernels, open_all, paste, shown, texts

from promote_dl.backend.figures import Figure, Growth, Unbounded
from promote_dl.measure.account import Account, FileAccount, Frame, Kernel, Kind, Part
from promote_dl.measure.html.page import render
from promote_dl.measure.html.rows import file_rows


def amd(stack, vgprs=20, waves=8, accesses=None, callee=None, unbounded=()):
    """The stack is one array, in the kernel's frame or in this callee's."""
    parts = (Part(Kind.SLOT, stack, callee or "k", f"%{callee or 'own'}_array", accesses=accesses),) * bool(stack)
    frames = (Frame("k", ()), Frame(callee, parts)) if callee else (Frame("k", parts),)
    figures = {Figure.SCRATCH_BYTES: stack, Figure.VGPRS: vgprs, Figure.OCCUPANCY: waves}
    return Account(figures, stack, unbounded, frames)


def nvidia(registers, warps):
    figures = {Figure.STACK_FRAME_BYTES: 0, Figure.REGISTERS: registers, Figure.OCCUPANCY: warps}
    return Account(figures, 0, (), (Frame("k", ()),))


def file(name, target, processor, sides, options=()):
    listed = tuple(Kernel(title, title, *each) for title, each in sides.items())
    account = FileAccount(name, target, processor, "", 3, "whole-program", "-O3", listed, options=options)
    return file_rows(account, None, ())


@pytest.fixture(scope="module")
def changes_page(tmp_path_factory):
    on_amd = {
        "improved": (amd(4000, accesses=120), amd(2000, vgprs=60, accesses=30)),
        "grew": (amd(16), amd(48)),
        "crowded": (amd(0), amd(0, vgprs=128, waves=4)),
        "recurs": (amd(32), amd(8, unbounded=(Unbounded(Growth.RECURSION, "f"),))),
        "rerouted": (amd(200, callee="f"), amd(192, callee="g")),
    }
    on_nvidia = {"heavy": (nvidia(168, 12), nvidia(168, 12))}
    files = [file("a.ll", "amdgpu", "gfx90a", on_amd, ("--no-tune",)), file("n.ll", "nvptx", "sm_80", on_nvidia)]
    path = tmp_path_factory.mktemp("changes") / "report.html"
    path.write_text(render(files, [], "1"), encoding="utf-8")
    return path


def test_what_got_worse_comes_first_and_says_how(visit, changes_page):
    page = visit(changes_page)
    assert kernels(page) == ["recurs", "grew", "crowded", "improved", "rerouted"]
    assert shown(page, ".kernel .alarm") == ["unbounded", "more stack", "more stack", "less occupancy"]


def test_what_got_worse_is_counted_and_can_be_searched_for(visit, changes_page):
    page = visit(changes_page)
    count = find(page, ".totals .harmed button")
    assert count.text == "3 kernels"
    count.click()
    assert kernels(page) == ["recurs", "grew", "crowded"]
    paste(page, "less occupancy")
    assert kernels(page) == ["crowded"]


def test_only_harm_is_red(visit, changes_page):
    page = visit(changes_page)

    def coloured(name):
        return [shown(page, f"{kernel(name)} > summary .{each}") for each in ("better", "worse")]

    assert coloured("improved") == [["2,000 B"], []]
    assert coloured("grew") == [[], ["48 B"]]
    assert coloured("crowded") == [[], ["128", "50%"]]


def test_occupancy_is_shown_and_sorted_as_a_share_of_the_most(visit, changes_page):
    page = visit(changes_page)
    choose(page, "order", "Lowest occupancy")
    assert kernels(page)[:3] == ["heavy", "crowded", "recurs"]
    assert shown(page, ".occupancy > span")[:3] == ["19% 12 of 64", "100 → 50% 4 of 8", "100% 8 of 8"]
    assert texts(page, f"{kernel('heavy')} .pair")[-1] == "occupancy 12 of 64 warps on an SM"
    choose(page, "order", "Worst first")
    assert "heavy" not in kernels(page)


def test_the_top_says_how_each_file_was_built(visit, changes_page):
    assert shown(visit(changes_page), ".masthead p") == [
        "amdgpu, gfx90a · -O3 · --no-tune",
        "nvptx, sm_80 · -O3 · default options",
    ]


def test_a_part_that_stays_shows_its_accesses_before_and_after(visit, changes_page):
    assert texts(visit(changes_page), f"{kernel('improved')} .part .accesses") == ["120 → 30 accesses"]


def test_a_change_of_the_deepest_chain_makes_no_part_new_or_gone(visit, changes_page):
    page = visit(changes_page)
    open_all(page)
    assert shown(page, f"{kernel('rerouted')} .part > summary") == [
        "%g_array in g (off chain before) 192 B",
        "%f_array in f (off chain after) 200 B",
    ]
    paste(page, "gone")
    assert kernels(page) == []
