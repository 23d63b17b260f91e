"""Play conversations with a scripted customer, and judge them by the ledger."""
