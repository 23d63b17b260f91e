"""What a shop allows: its documents, its rules, and what follows from them for one order."""
