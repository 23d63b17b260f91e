"""More than one service process, and a thousand conversations at once."""
