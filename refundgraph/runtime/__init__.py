"""Admits calls, executes runs and sweeps. It knows the graph only as something to stream."""
