"""A shelf's export and import through the page's routes, step by step as the page does them."""

import io
import json
import tarfile

from nightstand.shelf.archive.format import Position, Record, write_part


def exported(shelf):
    parts, cursor = [], "{}"
    while cursor:
        response = shelf.call("POST", "shelf/export", content=cursor)
        assert response.is_success, response.text
        parts.append(response.content)
        cursor = response.headers.get("Nightstand-Cursor")
    return b"".join(parts)


def import_step(shelf, file, progress):
    part = file[progress["position"]["offset"] :][: progress["wanted"]]
    return shelf.call("POST", "shelf/import", content=json.dumps(progress).encode() + b"\n" + part)


def first_progress(file):
    return {"size": len(file), "position": {"offset": 0}, "wanted": 1024}


def imported(shelf, file):
    """The last response: the finished progress, or a refusal."""
    progress = first_progress(file)
    while (response := import_step(shelf, file, progress)).is_success:
        if (progress := response.json())["phase"] == "done":
            break
    return response


def records_in(file):
    """Read with the standard library's own tar reader."""
    with tarfile.open(fileobj=io.BytesIO(file)) as tar:
        members = [tar.extractfile(member).read() for member in tar][1:-1]
    pairs = zip(members[::2], members[1::2], strict=True)
    return [Record(**json.loads(facts), body=body) for facts, body in pairs]


def archive_of(records):
    """A file with a true digest, whatever it holds."""
    return write_part(records, Position(), last=True)[0]
