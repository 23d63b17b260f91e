from tests.runs.conftest import model, talking

__all__ = ["model", "talking"]
