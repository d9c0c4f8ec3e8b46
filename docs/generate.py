"""Write reasons.md and relations.md from the rule files' own documentation: `python docs/generate.py`."""

from pathlib import Path

from promote_dl.driver.inspection import load_reference
from promote_dl.driver.ruleset import load_ruleset
from promote_dl.explain.entities import rule_file_name
from promote_dl.inspect.reference import CERTAINTIES, public_relations, role
from promote_dl.inspect.reference_entry import Code, Listing, Part

NOTICE = "This page is generated from the rule files by `python docs/generate.py`; edit those, and run it again."


def reasons_page() -> str:
    reference = load_reference()
    parts = [
        "# Reasons",
        "Each kept parameter or slot has one or more of these codes. `promote-dl reference CODE` prints an entry.",
        NOTICE,
        _table(("Certainty", "Meaning"), list(CERTAINTIES.items())),
        _table(
            ("Code", "Certainty", "It is kept because"),
            [(f"[{code}](#{code})", *meaning) for code, meaning in reference.reasons.items()],
        ),
    ]
    for code in reference.reasons:
        parts += [f"## {code}", *map(_markdown, reference.reason(code).parts)]
    return "\n\n".join(parts) + "\n"


def relations_page() -> str:
    parts = [
        "# Relations",
        "Queries and rule files can read all of these. An `input` is a fact about the IR, and a rule file can add to\n"
        "an `open` relation. `promote-dl reference NAME` also prints the rules that derive one.",
        NOTICE,
    ]
    for file, relations in public_relations(load_ruleset("").program):
        rows = [(f"`{each.signature}`", role(each), each.doc) for each in relations]
        parts += [f"## {rule_file_name(file.path)}", file.doc.strip(), _table(("Relation", "Role", "Meaning"), rows)]
    return "\n\n".join(parts) + "\n"


def _markdown(part: Part) -> str:
    if isinstance(part, Code):
        return "\n".join([f"```{part.language}", *part.lines, "```"])
    if isinstance(part, Listing):
        return "\n".join(f"- `{name}`: {text}" for name, text in part.rows)
    return part.replace("__restrict__", "`__restrict__`")


def _table(header: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [header, ("---",) * len(header), *rows]
    return "\n".join("| " + " | ".join(" ".join(cell.split()) for cell in line) + " |" for line in lines)


PAGES = {"reasons.md": reasons_page, "relations.md": relations_page}

if __name__ == "__main__":
    for name, page in PAGES.items():
        Path(__file__).with_name(name).write_text(page(), encoding="utf-8")
