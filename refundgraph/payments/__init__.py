"""Revalidate, claim, send and settle. No LangGraph: the nodes and the sweep share this."""
