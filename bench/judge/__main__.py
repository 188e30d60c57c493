"""Scores the typed-answer judge: `python -m bench.judge [--errors] [SET ...]`."""

import argparse
import time
from collections import Counter

from bench.judge.labelled import FOLDER, load


def report(name: str, show_errors: bool) -> None:
    answers = load(name)
    answers[0].misjudged()  # Reads the word lists, which is done once a process.
    started = time.process_time()
    errors = [answer for answer in answers if answer.misjudged()]
    each_ms = (time.process_time() - started) * 1000 / len(answers)
    print(f"{name}: {1 - len(errors) / len(answers):.1%} of {len(answers)}, {each_ms:.1f} ms each")
    for right, fault in ((True, "right answers refused"), (False, "wrong answers accepted")):
        total = Counter(answer.kind for answer in answers if answer.right == right)
        missed = Counter(answer.kind for answer in errors if answer.right == right)
        kinds = ", ".join(f"{kind} {missed[kind]}/{total[kind]}" for kind in sorted(total))
        print(f"  {fault}: {missed.total()}/{total.total()} ({kinds})")
    for error in errors if show_errors else ():
        label = "right" if error.right else "wrong"
        print(f"    {label} for {error.told.card.id}: {error.answer!r} after {error.told.line!r}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=sorted(f.stem for f in FOLDER.glob("*.toml")))
    parser.add_argument("--errors", action="store_true", help="list each misjudged answer")
    arguments = parser.parse_args()
    for answer_set in arguments.sets:
        report(answer_set, arguments.errors)
