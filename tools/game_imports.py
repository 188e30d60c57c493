"""The import-linter contract that keeps each game's code to itself."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output
from importlinter.application import contract_utils

from nightstand.games import GAME_NAMES


class GameImports(Contract):
    """A module with a game's name in its path is imported only by modules with the same name.

    So shared code imports no game, and no game another. The names come from the registry, which
    covers new modules and new games with no list to keep.
    """

    ignore_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        """Finds each direct import that crosses into a game."""
        contract_utils.remove_ignored_imports(
            graph,
            self.ignore_imports,  # type: ignore[arg-type]
            contract_utils.AlertLevel.ERROR,
        )
        crossings = sorted(
            f"{importer} -> {imported}"
            for importer in graph.modules
            for imported in graph.find_modules_directly_imported_by(importer)
            if not _games_in(imported) <= _games_in(importer)
        )
        return ContractCheck(kept=not crossings, metadata={"crossings": crossings})

    def render_broken_contract(self, check: ContractCheck) -> None:
        """Lists the imports, and says what to do instead."""
        for crossing in check.metadata["crossings"]:
            output.print_error(crossing)
        output.print_error("Declare it in the game's capabilities.py, or move it to its name.")


def _games_in(module: str) -> set[str]:
    return set(module.split(".")).intersection(GAME_NAMES)
