"""An import-linter contract. Its own layers can't put a package above the one that holds it."""
from importlinter import Contract, ContractCheck, fields, output


class Storeys(Contract):
    """No module imports one from a higher storey. Its storey is that of its nearest package."""

    # From the top down, each as package names with spaces between.
    storeys = fields.ListField(subfield=fields.StringField())

    def check(self, graph):
        depths = {name: depth for depth, row in enumerate(self.storeys) for name in row.split()}

        def depth_of(module):
            holders = [name for name in depths if f"{module}.".startswith(f"{name}.")]
            # Libraries lie below everything.
            return depths[max(holders, key=len)] if holders else len(self.storeys)

        upward = [
            f"{importer} -> {imported}"
            for importer in sorted(graph.modules)
            for imported in graph.find_modules_directly_imported_by(importer)
            if depth_of(imported) < depth_of(importer)
        ]
        return ContractCheck(kept=not upward, metadata={"upward": upward})

    def render_broken_contract(self, check):
        for line in check.metadata["upward"]:
            output.print_error(line)
