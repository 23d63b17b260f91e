"""Long orders, a long policy, and a cold start."""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from statistics import median

from benchmarks.shop import FACTS, STAFF, Orders, customer_of
from benchmarks.width.calls import ASK, QUESTION
from benchmarks.width.serving import COMMAND, bare_environment
from benchmarks.width.site import new_id
from benchmarks.width.timing import in_turns, table
from refundgraph.adapters.sample import POLICY

SIZES = (50, 500)

FIRST_REFUND = """
import sys
from refundgraph import Desk, Principal

with Desk.demo(home=sys.argv[1]) as desk:
    customer = Principal(id="c-1001", role="customer")
    thread = desk.say("t1", "Refund order 4821, it is unopened.", by=customer)
    print(desk.approve(thread.proposal.id, by=Principal(id="sam", role="agent")).status, flush=True)
"""


def refund(desk, order_id, lines=None):
    thread = desk.request(new_id(), order_id, lines, FACTS, by=customer_of(order_id))
    if desk.approve(thread.proposal.id, by=STAFF).status != "completed":
        raise RuntimeError(f"Order {order_id} was not refunded.")


def say(desk, text, kind):
    id = new_id()
    if desk.say(id, text.format(id), by=customer_of(id)).messages[-1].kind != kind:
        raise RuntimeError(f"{text!r} was not answered with a {kind}.")


def long_policy(folder, sections):
    """The sample's, filled up with sections that each bring a rule."""
    shutil.copytree(POLICY, folder)
    with (
        (folder / "returns-policy.md").open("a") as text,
        (folder / "rules.toml").open("a") as rules,
    ):
        for n in range(8, sections + 1):
            text.write(f"\n## {n}. Range {n}\n\nYou cannot return an item of range {n}.\n")
            rules.write(f'\n[[exclude]]\ncites = "returns-policy:section-{n}"\n')
            rules.write(f'categories = ["range-{n}"]\n')
    return folder


def long_orders_and_policies(site, rounds):
    """The work grows with the size here, so ten times the size may take ten times as long."""
    policies = [long_policy(site.folder / f"policy-{size}", size) for size in SIZES]
    orders = [site.desk, *(site.open(orders=Orders(size)) for size in SIZES)]
    sections = [site.desk, *(site.open(policy=folder) for folder in policies)]
    both = [site.desk] + [
        site.open(orders=Orders(size), policy=folder)
        for size, folder in zip(SIZES, policies, strict=True)
    ]

    def whole(desk):
        return partial(refund, desk, new_id())

    cases = {
        "lines: refund all": (orders, whole),
        "lines: refund one": (orders, lambda desk: partial(refund, desk, new_id(), {"1": 1})),
        "lines: say, to a proposal": (orders, lambda desk: partial(say, desk, ASK, "proposal")),
        "lines: thread": (orders, lambda d: partial(d.thread, site.asked(d).thread_id, by=STAFF)),
        "sections: refund": (sections, whole),
        "sections: say, a question": (sections, lambda desk: partial(say, desk, QUESTION, "text")),
        "sections: policy check": (
            [POLICY, *policies],
            lambda folder: site.command("policy", "check", str(folder)),
        ),
        "both: refund all": (both, whole),
    }
    rows = []
    for name, (subjects, prepare) in cases.items():
        plain, some, many = in_turns(prepare, subjects, rounds)
        rows.append((name, plain, some, many, many / plain, many / some))
    table(["order and policy", "sample ms", "50 ms", "500 ms", "500/sample", "500/50"], rows)


def cold_starts(rounds):
    """Each is a new process. A refund is timed until its receipt, the others until they exit."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o711)
        homes = (f"{folder}/home-{n}" for n in itertools.count())
        used = next(homes)
        # Modules are compiled once, as an installer does, whatever this environment says.
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/compiled"}
        env = {**bare_environment(), **compiled, "REFUNDGRAPH_HOME": used}
        options = {"env": env, "cwd": folder, "stdout": subprocess.PIPE}

        def first_refund(home):
            began = time.perf_counter()
            with subprocess.Popen([sys.executable, "-c", FIRST_REFUND, home], **options) as process:
                if process.stdout.readline().strip() != b"completed":
                    raise RuntimeError("The first refund was not paid.")
                return time.perf_counter() - began

        def command(*arguments):
            began = time.perf_counter()
            subprocess.run([*COMMAND, *arguments], check=True, **options)
            return time.perf_counter() - began

        starts = {
            "`refundgraph --help`": partial(command, "--help"),
            "`refundgraph init`": lambda: command("init", next(homes)),
            "`refundgraph token`": partial(command, "token", "--id", "sam", "--role", "agent"),
            "`refundgraph demo`, on a new machine": lambda: command("demo", "--home", next(homes)),
            "a first refund, on a new machine": lambda: first_refund(next(homes)),
            "a first refund, with Postgres set up but stopped": partial(first_refund, used),
        }
        first_refund(used)
        rows = [(name, median(start() for _ in range(rounds))) for name, start in starts.items()]
    table(["from a cold start", "seconds"], rows)
