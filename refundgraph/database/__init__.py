"""Postgres: the pool, the migrations, notifications and the embedded server."""
