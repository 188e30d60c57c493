"""Scores the typed-answer judge: `python -m bench.judge [--errors] [--edition N] [SET ...]`."""

import argparse
import time
from collections import Counter

from bench.judge.labelled import FOLDER, load
from bench.judge.recalls import holds_recalls, load_recalls
from nightstand.games.story.judge import EDITION


def report_recalls(name: str, edition: int, show_errors: bool) -> None:
    """Gives each answer for its own card, and then for each other card of its story."""
    cases = [recall.given_for(told) for recall in load_recalls(name) for told in recall.story]
    errors = [case for case in cases if case.misjudged(edition)]
    total, missed = (Counter(case.right for case in some) for some in (cases, errors))
    accepted = total[True] - missed[True]
    print(
        f"{name}: {accepted / total[True]:.1%} of fair recalls accepted ({accepted}/{total[True]})"
    )
    share = missed[False] / total[False]
    print(f"  accepted for another card of the story: {share:.2%} ({missed[False]}/{total[False]})")
    for error in errors if show_errors else ():
        verdict = "refused" if error.right else "accepted"
        print(f"    {verdict} for {error.told.card.id}: {error.answer!r}")


def report_stories(name: str, edition: int, show_errors: bool) -> None:
    """Scores right and wrong answers, by their kind."""
    answers = load(name)
    answers[0].misjudged()  # Reads the word lists, which is done once a process.
    started = time.process_time()
    errors = [answer for answer in answers if answer.misjudged(edition)]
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
    parser.add_argument("--edition", type=int, default=EDITION, help="1 is without the hints")
    arguments = parser.parse_args()
    for answer_set in arguments.sets:
        report = report_recalls if holds_recalls(answer_set) else report_stories
        report(answer_set, arguments.edition, arguments.errors)
