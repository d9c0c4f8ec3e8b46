"""A later round lowers only the functions that changed. That must decide what lowering all of them does."""

import pytest

from promote_dl.driver.pipeline import Pipeline
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.ir.reader import read_module

# Each round frees one level of these slots that hold each other's addresses. The bystanders never change.
NEST = """
define internal void @bump{n}(ptr %ppp) {{
  %pp = load ptr, ptr %ppp
  %p = load ptr, ptr %pp
  %v = load i32, ptr %p
  %w = add i32 %v, {n}
  store i32 %w, ptr %p
  ret void
}}
define i32 @bystander{n}(ptr %p) {{
  %v = load i32, ptr %p
  store ptr %p, ptr @escaped
  ret i32 %v
}}
define i32 @caller{n}(i32 %x) {{
  %s = alloca i32
  %p = alloca ptr
  %pp = alloca ptr
  %kept = alloca i32
  store i32 %x, ptr %s
  store i32 %x, ptr %kept
  store ptr %s, ptr %p
  store ptr %p, ptr %pp
  call void @bump{n}(ptr %pp)
  call i32 @bystander{n}(ptr %kept)
  %v = load i32, ptr %s
  ret i32 %v
}}
"""


class LoweringAfresh(Pipeline):
    def _evaluate(self, module, *arguments, **options):
        self._input = module
        vars(self).pop("_evaluator", None)
        return super()._evaluate(module, *arguments, **options)


@pytest.mark.parametrize("triple", ["x86_64-linux-gnu", "nvptx64-nvidia-cuda"])
def test_every_round_gives_the_same_text(triple):
    # More functions than are lowered or rewritten in one batch.
    text = f'target triple = "{triple}"\n@escaped = global ptr null\n' + "".join(NEST.format(n=n) for n in range(40))
    kept, afresh = (
        [each.module.text() for each in kind(read_module(text), load_ruleset(triple)).run().rounds]
        for kind in (Pipeline, LoweringAfresh)
    )
    assert len(kept) > 3
    assert kept[-1].count("alloca") == 40
    assert kept == afresh
