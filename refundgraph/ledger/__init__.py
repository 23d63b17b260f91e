"""Proposals, decisions, claims and entries: the authority on money."""
