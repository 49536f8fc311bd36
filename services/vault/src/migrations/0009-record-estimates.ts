// Statistics from before an import can say that a vault has one record, and the planner may then read a whole vault by
// the wrong index. This keeps its guess at a fixed share of the table, for statements that hide the vault's id from it.
export default [`alter table vault.records alter column vault_id set (n_distinct = 20)`];
