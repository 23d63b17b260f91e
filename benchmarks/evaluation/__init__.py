"""Play conversations against the guided reader or a model, and judge them by the ledger."""
