"""The list of a site's files, by which the service worker keeps a whole release."""

import base64
import hashlib
import json
from pathlib import Path
from typing import Final

SERVICE_WORKER: Final = "service-worker.js"
_DECLARATION: Final = "const RELEASE = "


def kept_files(site: Path) -> list[Path]:
    """All that a device downloads. Browsers that can run the app prefer WOFF2 to WOFF."""
    files = sorted(filter(Path.is_file, site.rglob("*")), key=lambda path: path.stat().st_size)
    return [
        path
        for path in files
        if path.name != SERVICE_WORKER and path.suffix != ".woff" and path.parent.name != "licences"
    ]


def seal(site: Path) -> None:
    """Writes the files' hashes into the service worker. Any change so makes a new release."""
    release = {
        path.relative_to(site).as_posix(): (
            base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode(),
            path.stat().st_size,
        )
        for path in kept_files(site)
    }
    script = (site / SERVICE_WORKER).read_text("utf-8")
    if script.startswith(_DECLARATION):
        script = script.partition("\n")[2]
    (site / SERVICE_WORKER).write_text(f"{_DECLARATION}{json.dumps(release)};\n{script}", "utf-8")
