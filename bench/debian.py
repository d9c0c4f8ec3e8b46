"""Fetch programs from the Debian mirror that this machine already uses. Needs `apt-get update` run once."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from bench.process import Command, output
from bench.work import Work


def unpack_binary(package: str, root: Path) -> None:
    """Its files appear under `root`, once, and nothing is installed."""
    downloads = root / "downloads"
    if not (unpacked := downloads / f"{package}.unpacked").exists():
        downloads.mkdir(exist_ok=True)
        output(["apt-get", "download", package], downloads)
        output(["dpkg", "--extract", max(downloads.glob(f"{package}_*.deb")), root])
        unpacked.touch()


def source_package(work: Work, package: str, prepare: Sequence[Command] = ()) -> Path:
    """A tree that is kept for later runs, after these commands have run in it."""

    def make(tree: Path) -> None:
        (work.folder / "packages").mkdir(exist_ok=True)
        unpack_source(package, work.folder / "packages").rename(tree)
        for command in prepare:
            output(command, tree)

    return work.kept(package, ["apt-get", package, repr(prepare)], make)


def unpack_source(package: str, folder: Path) -> Path:
    """A fresh tree. apt's own settings and lists are left alone."""
    sources, lists = folder / "sources.list", folder / "lists"
    settings = {"Etc::SourceList": sources, "Etc::SourceParts": "-", "State::Lists": lists, "Cache": folder}
    apt = ["apt-get", *(f"--option=Dir::{name}={value}" for name, value in settings.items())]
    if not any(lists.glob("*Sources*")):
        lists.mkdir(parents=True, exist_ok=True)
        targets = ["--format", "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)", "Label: Debian", "Identifier: Packages"]
        sources.write_text(output(["apt-get", "indextargets", *targets]), encoding="utf-8")
        output([*apt, "update"])
    output([*apt, "source", "--download-only", package], folder)
    shutil.rmtree(folder / package, ignore_errors=True)
    output(["dpkg-source", "--extract", max(folder.glob(f"{package}_*.dsc")), package], folder)
    return folder / package
