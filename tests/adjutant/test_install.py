"""Installed into a clean venv and run from another folder, it serves the app and makes a PDF."""

import json
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.harness.process import ROOT, clean_environment

UV = [sys.executable, "-m", "uv", "--quiet"]
ARMLIST = {"name": "Сталь", "mechs": [{"name": "Атлас", "weapon": "laser", "upgrades": {"hp": 1}}]}

pytestmark = pytest.mark.timeout(400)  # A cold cache has everything to download.


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def source(tmp_path):
    """The working tree as a commit of its own, so that uncommitted work is tested too."""
    source = tmp_path / "source"
    run("git", "init", "-q", source, cwd=tmp_path)
    git = ["git", f"--git-dir={source / '.git'}"]
    run(*git, f"--work-tree={ROOT}", "add", "-A", cwd=ROOT)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0"]
    run("git", *author, "commit", "-qm", "Snapshot", cwd=source)
    run("git", "checkout", "-q", ".", cwd=source)
    return source


def as_wheel(source):
    run(*UV, "build", "--python", sys.executable, cwd=source)  # By way of the sdist.
    [wheel] = (source / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if name.startswith("webapp/client")]
    return wheel


async def test_an_installed_copy_serves_the_app_and_makes_a_pdf(source, adjutant, tmp_path):
    venv = tmp_path / "venv"
    run(*UV, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    pins = ["--constraint", ROOT / "requirements.txt"]
    run(*UV, "pip", "install", "--python", venv, *pins, as_wheel(source), cwd=tmp_path)
    shutil.rmtree(source)

    server = await adjutant(program=[venv / "bin" / "adjutant"]).start()
    page = await server.call("GET", "/")
    scripts = re.findall(r"/static/[\w-]+\.js\b", page.decode())
    bundle = b"".join([await server.call("GET", script) for script in scripts])
    assert b"tgWebAppData" in bundle

    anna = await server.sign_in("Анна")
    armlist = await server.call("POST", "/api/armlists", ARMLIST, **anna)
    pdf = await server.call("GET", f"/api/armlists/{armlist['id']}/pdf", **anna)
    assert pdf.startswith(b"%PDF")


def test_scripts_run_works_from_any_folder_and_prints_only_the_reply(tmp_path):
    command = [ROOT / "scripts" / "run", "roll", "2d6+3", "--faces", "4,1", "--json"]
    reply = subprocess.check_output(command, cwd=tmp_path, env=clean_environment())
    assert json.loads(reply)["total"] == 8
