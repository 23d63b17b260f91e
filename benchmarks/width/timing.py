"""Timing things in turns, and printing the result."""

import time
from statistics import median


def milliseconds(call):
    began = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - began)


def in_turns(prepare, subjects, rounds):
    """The median milliseconds of `prepare(subject)()` for each subject. Who goes first varies."""
    times = [[] for _ in subjects]
    for round_ in range(rounds):
        for n in range(len(subjects)):
            turn = (round_ + n) % len(subjects)
            times[turn].append(milliseconds(prepare(subjects[turn])))
    return [median(each) for each in times]


def table(heads, rows):
    print("\n|", " | ".join(heads), "|\n|---" + "|--:" * (len(heads) - 1) + "|")
    for name, *figures in rows:
        cells = (f"{figure:,.{0 if figure >= 100 else 2}f}" for figure in figures)
        print(f"| {name} |", " | ".join(cells), "|", flush=True)
