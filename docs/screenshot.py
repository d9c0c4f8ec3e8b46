"""Write report.png from examples/render.ll: `python docs/screenshot.py`. It needs chromium and chromedriver on PATH."""

import base64
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from selenium.webdriver import Chrome, ChromeOptions, ChromeService
from selenium.webdriver.support.select import Select

FLAGS = (
    "--headless --hide-scrollbars --disable-gpu --disable-quic --no-first-run "
    "--disable-background-networking --disable-component-update --disable-sync"
)
WIDTH = 1120
MARGIN = 8
SCALE = 1.25


def start_chromium(browser: str, driver: str) -> Chrome:
    options = ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS.split() + ["--no-sandbox"] * is_root:  # The sandbox refuses to run as root.
        options.add_argument(flag)
    return Chrome(options, ChromeService(driver))


def screenshot(browser: Chrome, page: Path) -> bytes:
    """Every kernel's bars, and the first finding of the last one."""
    metrics = {"width": WIDTH, "height": 2 * WIDTH, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    browser.get(page.as_uri())
    Select(browser.find_element("id", "order")).select_by_value("saved")
    browser.execute_script("document.activeElement.blur()")
    for row in (".kernel:last-child", ".kernel:last-child .part"):
        browser.execute_script("document.querySelector(arguments[0]).open = true", row)
    advice = browser.find_element("css selector", ".part[open] .help").rect
    clip = {"x": 0, "y": 0, "width": WIDTH, "height": advice["y"] + advice["height"] + MARGIN, "scale": SCALE}
    return base64.b64decode(browser.execute_cdp_cmd("Page.captureScreenshot", {"clip": clip})["data"])


def main() -> None:
    docs = Path(__file__).resolve().parent
    programs = [shutil.which(name) or sys.exit(f"{name} is not on PATH") for name in ("chromium", "chromedriver")]
    with tempfile.TemporaryDirectory() as folder, start_chromium(*programs) as browser:
        page = Path(folder, "report.html")
        command = [sys.executable, "-m", "promote_dl", "report", "examples/render.ll", "-o", page]
        subprocess.run(command, cwd=docs.parent, check=True)
        (docs / "report.png").write_bytes(screenshot(browser, page))


if __name__ == "__main__":
    main()
