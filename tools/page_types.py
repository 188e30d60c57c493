"""Writes the page's types from `__all__` of every `schemas.py`. With --check, only compares."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

ROOT = Path(__file__).parent.parent
SOURCE = ROOT / "src"
OUTPUT = ROOT / "web" / "src" / "schemas"


class UntitledFields(GenerateJsonSchema):
    """Leaves fields untitled, since a title would make each a named type of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(module_name: str) -> dict[str, Any]:
    """The JSON Schema of the types in a module's `__all__`."""
    module = import_module(module_name)
    adapters = [(name, TypeAdapter(getattr(module, name))) for name in module.__all__]
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "validation", adapter) for name, adapter in adapters],
        schema_generator=UntitledFields,
    )
    definitions = shared.get("$defs", {})
    for (name, _), schema in schemas.items():
        definitions.setdefault(name, {**schema, "title": name})
    fields = {name: {"$ref": f"#/$defs/{name}"} for name in module.__all__}
    return {"title": "Exported", "type": "object", "properties": fields, "$defs": definitions}


def generate() -> dict[str, str]:
    """Each TypeScript file's text, named after the package that holds its `schemas.py`."""
    schemas = {
        f"{path.parent.name}.ts": schema_of(".".join(path.relative_to(SOURCE).parts)[:-3])
        for path in sorted(SOURCE.rglob("schemas.py"))
    }
    compiled = subprocess.run(
        ["node", "compile-schemas.mjs"],
        cwd=ROOT / "web",
        input=json.dumps(schemas),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    files: dict[str, str] = json.loads(compiled.stdout)
    return files


def main() -> None:
    """Writes the stale files, or with --check fails on them."""
    files = generate()
    OUTPUT.mkdir(exist_ok=True)
    present = {path.name: path.read_text("utf-8") for path in OUTPUT.iterdir()}
    stale = sorted(name for name in files | present if files.get(name) != present.get(name))
    if stale and "--check" in sys.argv:
        sys.exit(f"Stale types in web/src/schemas: {', '.join(stale)}. Run `make types`.")
    for name in stale:
        if name in files:
            (OUTPUT / name).write_text(files[name], "utf-8")
        else:
            (OUTPUT / name).unlink()


if __name__ == "__main__":
    main()
