"""The built page and pictures: compressed once, and cached by browsers."""

import gzip
import os
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from nightstand.tables.refusals import NotFoundError

REVALIDATE: Final = "no-cache"
FOR_AN_EVENING: Final = "public, max-age=21600"
FOR_GOOD: Final = "public, max-age=31536000, immutable"

# Listed here, since the system's own list of types is wrong on some Windows machines.
TEXT_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Packed:
    """A text that never changes, compressed once and tagged for caches."""

    def __init__(self, body: bytes, media_type: str) -> None:
        self._zipped = gzip.compress(body, mtime=0)
        self._tag = f'W/"{blake2b(body, digest_size=10).hexdigest()}"'
        self._media_type = media_type

    def response(self, asked: Headers, caching: str) -> Response:
        """The text, compressed if the client accepts that, or 304 if it has a copy."""
        headers = {"ETag": self._tag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
        if self._tag in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" not in asked.get("accept-encoding", ""):
            return Response(gzip.decompress(self._zipped), 200, headers, self._media_type)
        headers["Content-Encoding"] = "gzip"
        return Response(self._zipped, 200, headers, self._media_type)


@lru_cache(2048)
def _packed(path: Path, _changed_at: int) -> Packed:
    return Packed(path.read_bytes(), TEXT_TYPES[path.suffix])


class BuiltFiles(StaticFiles):
    """Serves a folder of built files, with caching headers and compression."""

    def __init__(self, directory: Path, caching: str) -> None:
        super().__init__(directory=directory, html=True, check_dir=False)
        self._directory = directory
        self._caching = caching

    async def check_config(self) -> None:
        if not self._directory.is_dir():
            raise NotFoundError("page-not-built")

    async def get_response(self, path: str, scope: Scope) -> Response:
        if "\0" in path:
            raise NotFoundError("no-such-route")
        return await super().get_response(path, scope)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        path = Path(full_path)
        # The bundler puts a hash of its content in the name of each file there.
        caching = FOR_GOOD if path.parent.name == "assets" else self._caching
        if path.suffix in TEXT_TYPES:
            return _packed(path, stat_result.st_mtime_ns).response(Headers(scope=scope), caching)
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Cache-Control"] = caching
        return response
