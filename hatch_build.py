"""Bundles the client into the wheel, so that an installed Adjutant needs no Node."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOURCES = ("webapp/client", "templates/locales", "templates/map")
BUNDLE = "webapp/static"


class ClientHook(BuildHookInterface):
    def initialize(self, version, build_data):
        root = Path(self.root)
        self.scratch = tempfile.TemporaryDirectory()
        if version != "editable":
            build_data["force_include"][str(build_client(root, Path(self.scratch.name)))] = BUNDLE
        elif not (root / BUNDLE).exists():
            shutil.copytree(build_client(root, Path(self.scratch.name)), root / BUNDLE)

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()


def build_client(root: Path, scratch: Path) -> Path:
    """Build from a copy, leaving a checkout's own node_modules and bundle as they are."""
    npm = shutil.which("npm")
    if not npm:
        raise SystemExit("Building Adjutant from source needs Node and npm. Install them first.")
    for source in SOURCES:
        shutil.copytree(root / source, scratch / source, ignore=lambda *_: ["node_modules"])
    for command in ("ci --omit=dev --prefer-offline --no-audit --no-fund", "run build"):
        subprocess.run([npm, *command.split()], cwd=scratch / "webapp/client", check=True)
    return scratch / BUNDLE
