from tests.runs.conftest import model, postgres, talking

__all__ = ["model", "postgres", "talking"]
