"""Score the guided reader's sense of what a message is for.

    python benchmarks/intents.py FILE.jsonl [--misses]

Each line is {"text": ..., "label": ...}, with a label of refund, status, policy or other.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from refundgraph.agents.intents import classify

LABELS = ("refund", "status", "policy", "other")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each wording that is misread")
    options = parser.parse_args()

    counts: Counter[tuple[str, str]] = Counter()
    for number, line in enumerate(options.file.read_text("utf-8").splitlines(), 1):
        if not line.strip():
            continue
        row = json.loads(line)
        if row["label"] not in LABELS:
            parser.error(f"line {number}: the label must be one of {', '.join(LABELS)}")
        read = intent if (intent := classify(row["text"])) in LABELS else "other"
        counts[row["label"], read] += 1
        if options.misses and read != row["label"]:
            print(f"{row['label']} read as {read}: {row['text']}")

    print(f"{'label / read as':16}", *(f"{label:>7}" for label in LABELS))
    for label in LABELS:
        print(f"{label:16}", *(f"{counts[label, read]:7}" for read in LABELS))
    right = sum(counts[label, label] for label in LABELS)
    print(f"{right} of {counts.total()} right ({right / max(counts.total(), 1):.1%})")


if __name__ == "__main__":
    main()
