"""Makes every kind of install carry the page, and the compiled duel where a compiler exists."""

import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, outside any package.
sys.path.insert(0, str(Path(__file__).parent.parent))

from tools import native, static


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    """Hatchling's hook: builds the page and compiles the duel before packaging."""

    scratch: Path | None = None

    @property
    def page_is_shipped(self) -> bool:
        """Whether the page is already built, as in an sdist, which so needs no Node."""
        return (Path(self.root) / "PKG-INFO").exists() and static.STATIC.exists()

    @property
    def compiles(self) -> bool:
        """Whether this build compiles the duel."""
        return self.target_name == "wheel" and native.wanted()

    def dependencies(self) -> list[str]:
        needs_node = not self.page_is_shipped and not static.system_node_will_do()
        return [
            *([static.NODE_WHEEL] if needs_node else []),
            *(native.BUILD_REQUIREMENTS if self.compiles else []),
        ]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not self.page_is_shipped:
            static.build()
        if self.compiles and version != "editable":
            self.scratch = Path(mkdtemp(prefix="nightstand-"))
            if built := native.compile_into(self.scratch):
                build_data["force_include"].update(built)
                build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch is not None:
            shutil.rmtree(self.scratch)
