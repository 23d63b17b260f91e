"""A refund agent that can be trusted with money."""
