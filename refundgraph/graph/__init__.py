"""The wiring, and the door through which every call enters it."""
