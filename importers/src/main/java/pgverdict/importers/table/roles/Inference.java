package pgverdict.importers.table.roles;

import pgverdict.importers.table.grid.Grid;

/** Works out the role of each column of a table. */
public final class Inference {
    private Inference() {}

    /**
     * Never fails: a table that it cannot map comes back refused, with a proposal to edit.
     *
     * @param variantOutside true if the table's caption or file name is its variant
     */
    public static Mapping of(Grid grid, boolean variantOutside) {
        if (grid.headerless()) {
            return HeaderlessRoles.guess(grid);
        }
        Mapping exported = ExportedRuns.mapping(grid);
        if (exported != null) {
            return exported;
        }
        Proposal proposal = new Proposal(grid);
        NamedRoles.assign(proposal);
        ValueRoles values = new ValueRoles(proposal, variantOutside);
        values.assign();
        new LabelRoles(proposal).assign(variantOutside);
        Mapping.Refusal refusal = Plausibility.refusal(proposal, values.caption());
        return refusal == null ? proposal.mapping() : proposal.mapping().refused(refusal);
    }
}
