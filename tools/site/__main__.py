"""Builds the pocket app into `dist/site/`."""

import os
import shutil
from pathlib import Path
from typing import Final

from tools import static
from tools.site import release, runtime, shell
from tools.static import ROOT, STATIC

SITE: Final = ROOT / "dist" / "site"


def build(site: Path = SITE) -> Path:
    """Replaces whatever is in that folder."""
    static.build()
    folder = f"runtime-{runtime.build()}"
    os.environ["VITE_RUNTIME"] = f"{folder}/"
    vite = ["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"]
    static.run_node("node", *vite, "--mode", "pocket", "--outDir", str(site))
    shutil.copytree(runtime.RUNTIME, site / folder)
    shutil.copytree(STATIC / "art", site / "art")
    for licences in (STATIC / "licences", runtime.LICENCES, runtime.HERE / "licences"):
        shutil.copytree(licences, site / "licences", dirs_exist_ok=True)
    for name in ("LICENSE", "NOTICES.md"):
        shutil.copy(ROOT / name, site / "licences")
    shell.write_icons(site)
    shell.write_manifest(site)
    shell.write_prebuilt(site)
    shell.extend_page(site)
    release.seal(site)
    return site


if __name__ == "__main__":
    print(f"The pocket app is in {build().relative_to(ROOT)}/. Any static host can serve it.")
