"""Assembles the parts, and turns calls into input for the door. It has no rules of its own."""
