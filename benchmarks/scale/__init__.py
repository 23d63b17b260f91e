"""A thousand conversations at once."""
