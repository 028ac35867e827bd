"""A kind of contract for import-linter, which has none for "the standard library alone"."""

import sys

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """`modules`, and all below them, import no other package, but for the imports in `allowed`."""

    modules = fields.ListField(subfield=fields.StringField())
    allowed = fields.ListField(subfield=fields.StringField(), default=[])

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        known = {*sys.stdlib_module_names, *self.session_options["root_packages"]}
        if missing := set(self.modules) - graph.modules:
            raise ValueError(f"There is no module {missing.pop()}.")
        found = {
            f"{module} -> {imported}"
            for module in graph.modules
            if any(f"{module}.".startswith(f"{held}.") for held in self.modules)
            for imported in graph.find_modules_directly_imported_by(module)
            if imported.partition(".")[0] not in known
        }
        foreign = sorted(found - set(self.allowed))
        return ContractCheck(kept=not foreign, metadata={"foreign": foreign})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["foreign"]:
            output.print_error(line, bold=False)
