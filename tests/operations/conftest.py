from tests.runs.conftest import model  # noqa: F401
from tests.service.conftest import serve  # noqa: F401
