from tests.runs.conftest import model, talking  # noqa: F401
from tests.service.conftest import serve  # noqa: F401
