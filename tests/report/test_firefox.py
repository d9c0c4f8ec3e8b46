"""The page in a second browser. Firefox speaks WebDriver BiDi itself, so it needs no driver."""

import json
import os
import subprocess
from contextlib import closing

import pytest
import websocket
from support import tool

READY = "WebDriver BiDi listening on "
USE_THE_PAGE = """(() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility()).map((each) => each.textContent);
  const set = (id, value, type) => Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event(type));
  const seen = { linked: shown(".part[open] > summary code") };
  set("order", "name", "change");
  set("search", "variable-index", "input");
  set("theme", "dark", "change");
  const bars = [...document.querySelectorAll('[data-name="trace"] rect.slot')];
  return JSON.stringify({
    ...seen,
    found: shown(".kernel > summary code"),
    background: getComputedStyle(document.body).backgroundColor,
    bars: bars.map((each) => Math.round((240 * each.getBBox().width) / each.parentElement.clientWidth)),
  });
})()"""


@pytest.fixture
def firefox(tmp_path):
    """A function that sends a command and gives its result."""
    (tmp_path / "user.js").write_text('user_pref("network.dns.disabled", true);\n')  # Firefox calls no other host.
    command = [tool("firefox-esr"), "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port=0"]
    environment = {**os.environ, "HOME": os.fspath(tmp_path)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.removeprefix(READY).strip() for line in process.stderr if line.startswith(READY))
            with closing(websocket.create_connection(f"{address}/session", 120, suppress_origin=True)) as socket:

                def send(method, **parameters):
                    socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
                    reply = json.loads(socket.recv())
                    assert reply["type"] == "success", reply
                    return reply["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


def test_links_search_sorting_and_the_theme_work_in_firefox(firefox, example_page):
    tab = firefox("browsingContext.getTree")["contexts"][0]["context"]
    link = f"{example_page.as_uri()}#kernel=expose&part=histogram"
    firefox("browsingContext.navigate", context=tab, url=link, wait="complete")
    outcome = firefox("script.evaluate", expression=USE_THE_PAGE, target={"context": tab}, awaitPromise=False)
    assert outcome["type"] == "success", outcome
    assert json.loads(outcome["result"]["value"]) == {
        "linked": ["histogram"],
        "found": ["expose", "trace"],
        "background": "rgb(15, 18, 22)",
        "bars": [160, 160],
    }
