from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def meanwhile():
    """Starts a call in another thread, and gives its future."""
    pool = ThreadPoolExecutor(8)
    yield pool.submit
    pool.shutdown(wait=False)
