"""Refunds under kills, freezes, database restarts and a bad provider. See docs/guarantees.md."""
