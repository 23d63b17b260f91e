"""The notebooks run, read well unopened, and come to no harm when cells are run again."""

import json
import re
from pathlib import Path

import pytest

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))

pytestmark = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

OWN_HOME = """
import pathlib, refundgraph.desk.storage
refundgraph.desk.storage.default_home = lambda: pathlib.Path({home!r})
"""
PAID_ONCE = """
from refundgraph.testing import check_invariants
for each in [value for value in globals().values() if isinstance(value, Desk)]:
    check_invariants(each.async_desk.components.db.url)
    assert len(each.proposals("completed", by=staff).items) == 1
    audit = each.audit(by=staff)
    assert (audit.checked, audit.differences) == (1, [])
"""


def test_it_is_committed_with_clean_output(path):
    cells = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in cells] == list(range(1, len(cells) + 1))
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert any("text/html" in output.get("data", {}) for output in outputs)
    assert not any(o["output_type"] == "error" or o.get("name") == "stderr" for o in outputs)
    assert not re.search(r"/(tmp|home|root|Users|var|work)/", json.dumps(outputs))


@pytest.mark.slow
@pytest.mark.timeout(300)
def test_it_runs_and_any_cell_can_be_run_again(path, home, tmp_path, monkeypatch):
    import nbformat
    from nbclient import NotebookClient
    from traitlets.config import Config

    monkeypatch.setenv("TMPDIR", str(tmp_path))
    notebook = nbformat.read(path, as_version=4)
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    # Opening a desk again gives a new, empty shop, so those cells come only at the start.
    again = [cell for cell in cells if "Desk.demo(" not in cell]
    twice = [cell for cell in cells for _ in range(2)]
    sources = [OWN_HOME.format(home=str(home)), *twice, *again, *again[::-1], PAID_ONCE]
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in sources]
    # Over TCP, Jupyter picks free ports long before the kernel binds them.
    sockets = Config(KernelManager={"transport": "ipc", "ip": str(home / path.stem)})
    NotebookClient(notebook, timeout=120, config=sockets).execute()
