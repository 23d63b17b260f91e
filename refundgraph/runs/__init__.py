"""Threads, leases, cancel intents, the transcript and events. Knows nothing of proposals."""
