"""A policy question, a request in free words and an approval, on one scripted model server."""

from collections import Counter, defaultdict
from contextlib import ExitStack
from statistics import median

from benchmarks.model import scripted_model
from benchmarks.speed.contenders import contender, in_turn

AT_ONCE = 8
NAMES = {
    "words": "refundgraph",
    "agent": "`create_agent`",
    "choices": "refundgraph, by choices (a request, an answer, an approval)",
}


def measure(server, rounds, count):
    """Costs are for one conversation. They are taken with a model that answers at once."""
    totals, replies = defaultdict(Counter), {}
    with ExitStack() as stack:
        model, runs = stack.enter_context(scripted_model(seconds=0)), {}
        for name in NAMES:
            url = stack.enter_context(server.scratch_database())
            runs[name] = stack.enter_context(contender(name, url, model.url))
            runs[name](count, AT_ONCE)
        for round_ in range(rounds):
            for name in in_turn(list(NAMES), round_):
                model.waits.calls.value = model.prompt_tokens.value = 0
                cpu = runs[name](count, AT_ONCE)["cpu"]
                totals[name].update(
                    cpu=cpu, calls=model.waits.calls.value, tokens=model.prompt_tokens.value
                )
        model.seconds.value = 1
        for name, run in runs.items():
            replies[name] = [median(times) for times in zip(*run(3, 1)["latencies"], strict=True)]
    costs = {
        name: {what: total / (rounds * count) for what, total in totals[name].items()}
        for name in NAMES
    }
    return costs, replies


def report(server, rounds, count):
    """Print the table, and give the rows for the table of goals."""
    costs, replies = measure(server, rounds, count)
    print("| | model calls | prompt tokens | Python CPU ms | seconds to each reply |")
    print("|---|--:|--:|--:|--:|")
    for name, cost in costs.items():
        seconds = ", ".join(f"{each:.2f}" for each in replies[name])
        figures = f"{cost['calls']:.0f} | {cost['tokens']:,.0f} | {1000 * cost['cpu']:.0f}"
        print(f"| {NAMES[name]} | {figures} | {seconds} |")
    goals = {
        "cpu": ("CPU", "0.5"),
        "calls": ("model calls", "0.5"),
        "tokens": ("prompt tokens", "1"),
    }
    return [
        (
            f"The conversation's {label}, against `create_agent`",
            goal,
            f"{costs['words'][what] / costs['agent'][what]:.2f}",
        )
        for what, (label, goal) in goals.items()
    ]
