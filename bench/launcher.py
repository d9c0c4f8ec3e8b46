"""What `promote-dl cc` adds to a build's compile time."""

import json
import shlex
from pathlib import Path

from bench.markdown import table
from bench.process import PROMOTE_DL, Command, output, turn_about


def launcher(database: Path, runs: int) -> str:
    """Each command of a compile_commands.json, plain and launched, in processor time: what `make -j` pays."""
    times: list[tuple[str, float, float]] = []
    for entry in json.loads(database.read_text(encoding="utf-8")):
        words = entry.get("arguments") or shlex.split(entry["command"])
        in_folder = ["env", "-C", entry["directory"]]
        launched: Command = [*in_folder, PROMOTE_DL, "cc", "--strict", *words]
        if not times:
            output(launched)  # This untimed run warms every cache.
        plain, ours = turn_about([[*in_folder, *words], launched], runs)
        times.append((Path(entry["file"]).name, plain.processor_seconds, ours.processor_seconds))
    times.append(("**total**", sum(row[1] for row in times), sum(row[2] for row in times)))
    rows = [[name, f"{plain:.2f}", f"{ours:.2f}", f"{ours / plain - 1:+.0%}"] for name, plain, ours in times]
    return table(["source", "plain seconds", "with the launcher", "added"], rows)
