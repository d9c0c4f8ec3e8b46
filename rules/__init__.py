"""What is safe and what pays, as rule files in layers. Each layer reads only the facts and the layers before it."""

from pathlib import Path

_LAYERS = {
    "target": ["target.dl.py"],
    "analysis": ["analysis/*/*.dl.py", "memssa.dl.py"],
    "legality": ["legality/*.dl.py"],
    "profit": ["profit/*.dl.py"],
    "decision": ["decision/*.dl.py", "promotion.dl.py"],
    "explanation": ["explanation/*.dl.py"],
}


def layers() -> dict[str, list[Path]]:
    """The files of each layer, first layer first."""
    folder = Path(__file__).parent
    return {name: [path for each in globs for path in sorted(folder.glob(each))] for name, globs in _LAYERS.items()}
