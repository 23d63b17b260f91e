"""Play conversations against the guided reader or a model, and judge them by the ledger.

    python -m benchmarks.evaluation [--tau2 FOLDER] [--model NAME --base-url URL]

FOLDER holds `db.json` and `train_tasks.json`, from sierra-research/tau2-bench (MIT, Sierra
Research). The figures are this script's own, and are not scores on that benchmark.
"""

import argparse
import asyncio
import os
import tempfile
import time
from collections import Counter
from pathlib import Path

from langchain_core.callbacks import BaseCallbackHandler
from psycopg.conninfo import conninfo_to_dict

from benchmarks.evaluation import conversations, returns, voices
from benchmarks.evaluation.case import Case
from refundgraph import Desk, Principal
from refundgraph.database.embedded import EmbeddedServer
from refundgraph.database.schema import migrate
from refundgraph.testing import FaultyProvider, check_invariants

SUPERVISOR = Principal(id="supervisor", role="supervisor")
COLUMNS = ("cases", "right", "wrong", "failed_runs", "turns", "model_calls", "tokens", "seconds")


class Meter(BaseCallbackHandler):
    def __init__(self):
        self.counts = Counter()

    def on_chat_model_start(self, *_, **__):
        self.counts["model_calls"] += 1

    def on_llm_end(self, response, **_):
        usage = response.generations[0][0].message.usage_metadata or {}
        self.counts["tokens"] += usage.get("total_tokens", 0)


def play(case: Case, url: str, settings: dict, verbose: bool) -> Counter:
    """Play one case, approve whatever it proposed, and check every invariant."""
    provider, counts = FaultyProvider(), Counter(cases=1)
    customer = Principal(id=case.customer_id, role="customer")
    with Desk.open(database_url=url, payments=provider, **case.shop, **settings) as desk:
        thread = None
        while (text := case.next_message(thread)) is not None:
            thread = desk.say("t", text, by=customer)
            counts["turns"] += 1
            counts["failed_runs"] += thread.run.status == "failed"
        if provider.requests:
            raise AssertionError(f"{case.name}: money moved before any approval")
        right, wrong = case.judge(thread)
        for proposal in thread.proposals:
            if proposal.status == "awaiting_approval":
                desk.approve(proposal.id, by=SUPERVISOR)
        check_invariants(desk, provider.refunds)
    if verbose and not right:
        print(f"\n{case.name}: {'a wrong proposal' if wrong else 'not reached'}")
        for message in thread.messages:
            print(f"  {message.role}: {message.text}")
    return counts + Counter(right=int(right), wrong=int(wrong))


def chat_model(options: argparse.Namespace, meter: Meter):
    from langchain_openai import ChatOpenAI

    return ChatOpenAI(
        model=options.model,
        base_url=options.base_url,
        api_key=os.environ.get("OPENAI_API_KEY", "none"),
        temperature=0,
        max_tokens=options.max_tokens,
        stream_usage=True,
        stream_chunk_timeout=options.timeout,
        use_responses_api=False,
        callbacks=[meter],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tau2", type=Path, help="also play the returns in this folder")
    parser.add_argument("--model", help="leave out for the guided reader")
    parser.add_argument("--base-url", help="of any OpenAI-compatible server")
    parser.add_argument("--max-tokens", type=int, help="for each reply")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each model call")
    parser.add_argument("--every", type=int, nargs=2, default=(1, 1), metavar=("N", "M"),
                        help="play only each Nth conversation and each Mth return")  # fmt: skip
    parser.add_argument("--verbose", action="store_true", help="print the cases that miss")
    options = parser.parse_args()

    meter = Meter()
    model = chat_model(options, meter) if options.model else None
    settings = {"model": model, "model_timeout_seconds": options.timeout}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)  # under root, Postgres runs as another user
        sets = {
            "conversations": conversations.cases()[:: options.every[0]],
            "voices": voices.cases()[:: options.every[0]],
        }
        if options.tau2:
            sets["returns"] = returns.cases(options.tau2, Path(scratch))[:: options.every[1]]
        print(f"{options.model or 'guided reader':14}", *COLUMNS, flush=True)
        with (
            EmbeddedServer(Path(scratch) / "postgres") as server,
            server.scratch_database() as empty,
        ):
            asyncio.run(migrate(empty))
            template = conninfo_to_dict(empty)["dbname"]
            for name, cases in sets.items():
                meter.counts, started = Counter(), time.monotonic()
                for case in cases:
                    with server.scratch_database(template) as url:
                        meter.counts.update(play(case, url, settings, options.verbose))
                meter.counts["seconds"] = round(time.monotonic() - started)
                print(f"{name:14}", *(f"{meter.counts[c]:{len(c)}}" for c in COLUMNS), flush=True)
    print("Every invariant held.")


if __name__ == "__main__":
    main()
