"""Schemathesis, from the OpenAPI document, against a shop that has something in it."""

import subprocess
import sys

import pytest

from refundgraph.service import Limits
from tests.service.serving import ASK, token_of
from tests.shop import CUSTOMER, SUPERVISOR

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
CONFIG = """\
[parameters]
"path.thread_id" = "t"
"path.run_id" = "{run[run_id]}"
"path.proposal_id" = "{proposal[id]}"
"""


@pytest.mark.parametrize(("person", "known_ids"), [(SUPERVISOR, True), (CUSTOMER, False)])
def test_no_request_gets_a_500_or_an_undocumented_answer(serve, tmp_path, person, known_ids):
    service = serve(Limits(turns_per_minute=1_000_000))
    thread = service(CUSTOMER).post("/threads/t/runs?wait=true", json=ASK).json()
    # A stream that is followed never ends.
    config = CONFIG.format(**thread) if known_ids else "[parameters]\n"
    (tmp_path / "schemathesis.toml").write_text(f'{config}"query.follow" = "false"\n')
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{service.url}/openapi.json"]
    options = {
        "--header": f"Authorization: Bearer {token_of(person)}",
        "--checks": ",".join(CHECKS),
        "--phases": "coverage,fuzzing",
        "--max-examples": "20",
        "--seed": "1",
        "--request-timeout": "60",
        "--suppress-health-check": "too_slow",
    }
    run = subprocess.run(
        [*command, *(f"{name}={value}" for name, value in options.items())],
        cwd=tmp_path,
        env={"no_proxy": "127.0.0.1", "PYTHONUTF8": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    print(run.stdout)
