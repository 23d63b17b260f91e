"""Assembles the components, and turns calls into the graph's input. It has no rules of its own."""
