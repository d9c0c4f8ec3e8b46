"""Write report.png from examples/render.ll: `python docs/screenshot.py`. It needs chromium and chromedriver on PATH."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from selenium.webdriver import Chrome, ChromeOptions, ChromeService

FLAGS = (
    "--headless --hide-scrollbars --disable-gpu --disable-quic --no-first-run "
    "--disable-background-networking --disable-component-update --disable-sync"
)
WIDTH = 1000
SCALE = 1.5


def start_chromium(browser: str, driver: str) -> Chrome:
    options = ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS.split() + ["--no-sandbox"] * is_root:  # The sandbox refuses to run as root.
        options.add_argument(flag)
    return Chrome(options, ChromeService(driver))


def screenshot(browser: Chrome, page: Path) -> bytes:
    """The list of kernels, with the worst one's largest part open."""

    def resize(height: int) -> None:
        metrics = {"width": WIDTH, "height": height, "deviceScaleFactor": SCALE, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    resize(2 * WIDTH)
    browser.get(page.as_uri())
    for row in (".kernel", ".part"):
        browser.execute_script("document.querySelector(arguments[0]).open = true", row)
    browser.get_screenshot_as_png()  # Rows get their height when they are first drawn.
    resize(
        browser.execute_script("return Math.ceil(document.querySelector('.list').getBoundingClientRect().bottom)") + 20
    )
    return browser.get_screenshot_as_png()


def main() -> None:
    from PIL import Image

    docs = Path(__file__).resolve().parent
    programs = [shutil.which(name) or sys.exit(f"{name} is not on PATH") for name in ("chromium", "chromedriver")]
    with tempfile.TemporaryDirectory() as folder, start_chromium(*programs) as browser:
        page = Path(folder, "report.html")
        command = [sys.executable, "-m", "promote_dl", "report", "examples/render.ll", "-o", page]
        subprocess.run(command, cwd=docs.parent, check=True)
        picture = Image.open(io.BytesIO(screenshot(browser, page))).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        docs / "report.png", optimize=True
    )


if __name__ == "__main__":
    main()
