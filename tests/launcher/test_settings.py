import os
import subprocess
from pathlib import Path

import pytest
from support import tool

from promote_dl import Error
from promote_dl.cli.arguments import parse
from promote_dl.launcher.settings import find_file, read_options


def options(text, project):
    path = project / "promote-dl.toml"
    path.write_bytes(text.encode())
    return read_options(path, parse(["cc", "clang"]).parser)


def test_every_option_is_a_key_and_paths_start_at_the_file(project):
    text = (
        '\ufeffstrict = true\r\nhost = false\r\nwhole-program = false\r\nverify = false\r\nkeep = "ir"\r\n'
        'rules = ["a.dl.py", "/b.dl.py"]\r\ntarget = "generic"\r\n[budget]\r\nresult-registers = 2\r\n'
    )
    assert options(text, project) == [
        "--strict",
        "--no-host",
        "--no-whole-program",
        "--no-verify",
        f"--keep={project}/ir",
        f"--rules={project}/a.dl.py",
        "--rules=/b.dl.py",
        "--target=generic",
        "--budget=result-registers=2",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("strict = true\nkept = 'ir'", r"toml:2: kept: there is no such option; there are .*keep"),
        ("strict = 'yes'", "toml:1: strict: this must be true or false"),
        ("keep = true", "toml:1: keep: this takes a value"),
        ("\n[budget]\nresult-registers = 'many'", "toml:2: budget: .* is not NAME=N"),
        ("\nstrict", "not TOML.*line 2|not TOML.*end of document"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message, project):
    with pytest.raises(Error, match=message):
        options(text, project)


def test_the_file_is_found_above_the_source_and_then_above_the_working_folder(project):
    for folder in ("source/deep", "build/deep"):
        os.makedirs(folder)
        Path(folder).with_name("promote-dl.toml").touch()
    os.chdir("build/deep")
    assert find_file("../../source/deep/a.c", pytest.fail) == project / "source/promote-dl.toml"
    assert find_file("../../a.c", pytest.fail) == project / "build/promote-dl.toml"


@pytest.mark.parametrize(
    ("marker", "is_found"),
    [(None, False), ("gitdir: /modules/r/.git/worktrees/w\n", False), ("gitdir: ../.git/modules/inner\n", True)],
)
def test_the_search_stops_at_the_checkout_but_not_at_a_submodule(marker, is_found):
    Path("promote-dl.toml").touch()
    os.mkdir("inner")
    os.chdir("inner")
    Path(".git").write_text(marker) if marker else os.mkdir(".git")
    os.mkdir("../.git")
    Path("../.gitmodules").write_text(f'[submodule "a"]\n\tpath = {"inner" if is_found else "inner2"}\n')
    assert bool(find_file("a.c", pytest.fail)) == is_found


def test_another_users_file_counts_only_where_git_would_trust_it(project, monkeypatch):
    git, path, warnings = tool("git"), project / "promote-dl.toml", []
    path.touch()
    subprocess.run([git, "init", "--quiet"], check=True)
    subprocess.run([git, "config", "safe.directory", "*"], check=True)  # A checkout cannot vouch for itself.
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(project / "configuration"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setattr(os, "geteuid", lambda: path.stat().st_uid + 1)
    assert find_file("a.c", warnings.append) is None
    (warning,) = warnings
    subprocess.run(warning.partition("run: ")[2], shell=True, check=True)
    assert find_file("a.c", pytest.fail) == path


def test_a_path_may_start_at_the_home_folder(project, monkeypatch):
    monkeypatch.setenv("HOME", "/home/user")
    assert options('keep = "~/ir"', project) == ["--keep=/home/user/ir"]


def test_the_command_line_can_switch_off_a_whole_program(cc):
    Path("promote-dl.toml").write_text("whole-program = true\n")
    assert cc("clang-22 -O2 -c a.c", "--no-whole-program --no-rewrite --keep ir").returncode == 0
    (kept,) = Path("ir").iterdir()
    assert "--whole-program" not in kept.read_text()


def test_shared_options_reach_the_rewrite_and_the_command_line_outranks_the_file(cc):
    Path("promote-dl.toml").write_text("[budget]\nresult-registers = 0\n")
    line = "clang-22 -O2 -S -emit-llvm a.c -o -"
    assert b"void @split" in cc(line).stdout
    assert b"i32 @split" in cc(line, "--budget result-registers=2 --").stdout


@pytest.mark.parametrize(("flag", "linking"), [("", " --whole-program"), ("-fgpu-rdc", "")])
def test_device_code_is_tuned_as_it_will_be_compiled_and_host_code_is_not(flag, linking, cc):
    Path("promote-dl.toml").write_text("min-occupancy = 4\n")
    line = f"clang-22 -O3 -x hip -nogpuinc -nogpulib --offload-arch=gfx90a {flag} -c a.cu"
    done = cc(line, "--strict --host --keep ir")
    assert done.returncode == 0, done.stderr
    (device,) = Path("ir").glob("*gfx90a*")
    (host,) = set(Path("ir").iterdir()) - {device}
    assert device.read_text().endswith(f"; promote-dl options: --min-occupancy=4{linking}\n")
    assert f'"relocatable":{str(bool(flag)).lower()}' in device.read_text()
    assert "promote-dl options" not in host.read_text()
