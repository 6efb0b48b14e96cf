"""How often the referee agrees with the model-labelled sets, and what a verdict costs.

python -m benchmarks.referee [--set NAME] [--mistakes]
"""

import argparse
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable

from ofrenda.language import Certainty, Language
from ofrenda.locales import LANGUAGES
from tools.language.cases import JUDGES, SETS, Case, cases

REFUSES: dict[str, Callable[..., Certainty]] = {
    "root": Language.kinship,
    "name": Language.name_certainty,
}


def report(language: Language, labelled: list[Case], show_mistakes: bool) -> None:
    by_judge = defaultdict(list)
    for case in labelled:
        by_judge[case.judge].append(case)
    print(f"{'':11}{'caught':>16}{'wrongly':>16}{'agrees':>8}{'refused':>9}{'µs':>6}  again")
    wrong = 0
    for judge, group in by_judge.items():
        verdicts, cost = _timed(language, group)
        _, cost_again = _timed(language, group)
        caught = [verdict is True for case, verdict in verdicts if case.expected]
        wrongly = [verdict is True for case, verdict in verdicts if not case.expected]
        # "I cannot tell" never counts as agreement.
        mistakes = [(case, verdict) for case, verdict in verdicts if verdict is not case.expected]
        wrong += len(mistakes)
        print(
            f"{judge:11}{_share(caught):>16}{_share(wrongly):>16}"
            f"{1 - len(mistakes) / len(group):>8.1%}{_refused(language, group):>9}{cost:>6.0f}"
            f"{cost_again:>7.0f}"
        )
        for case, verdict in mistakes if show_mistakes else ():
            print(f"    {' / '.join(case.arguments)}: {verdict}")
    print(f"{len(labelled) - wrong} of {len(labelled)} right")


def _timed(language: Language, group: list[Case]) -> tuple[list[tuple[Case, bool | None]], float]:
    """The verdicts, and the microseconds of CPU that each took."""
    started = time.process_time()
    verdicts = [(case, JUDGES[case.judge](language, *case.arguments)) for case in group]
    return verdicts, (time.process_time() - started) / len(group) * 1e6


def _share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} of {len(outcomes)}" if outcomes else ""


def _refused(language: Language, group: list[Case]) -> str:
    if grade := REFUSES.get(group[0].judge):
        innocent = (case for case in group if not case.expected)
        return str(sum(grade(language, *case.arguments) is Certainty.CERTAIN for case in innocent))
    return ""


def loaded(code: str) -> Language:
    """A fresh referee, with its files read."""
    language = Language(code)
    language.said("word", "word")
    language.is_rude("word")
    return language


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the word referee.")
    names = sorted({path.stem.rpartition("-")[0] for path in SETS.glob("*.txt")})
    parser.add_argument("--set", choices=names, default="held-out")
    parser.add_argument("--mistakes", action="store_true", help="list each disagreement")
    args = parser.parse_args()
    for code in LANGUAGES:
        tracemalloc.start()
        language = loaded(code)
        megabytes = tracemalloc.get_traced_memory()[0] / 1e6
        tracemalloc.stop()
        started = time.process_time()
        language = loaded(code)
        print(f"\n{code}: loads in {time.process_time() - started:.2f} s, holds {megabytes:.0f} MB")
        report(language, list(cases(SETS / f"{args.set}-{code}.txt")), args.mistakes)


if __name__ == "__main__":
    main()
