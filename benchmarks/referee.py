"""How often the referee agrees with the model-labelled sets, and what a verdict costs.

python benchmarks/referee.py [--set NAME] [--mistakes]
"""

import argparse
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ofrenda.engine import Player
from ofrenda.games.fiesta import referee as fiesta
from ofrenda.games.fiesta.bots.obeying import obeys
from ofrenda.games.fiesta.cards import OnTheme
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.no_hablan import referee as no_hablan
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import House, Word
from ofrenda.language import Certainty, Language, Theme

SETS = Path(__file__).parent / "referee_sets"


def _house(language: Language, *guests: str) -> House:
    players = tuple(Player(name) for name in guests)
    return House(players, language.code, Mode.TYPED, False, False, False, 0)


def _slips(language: Language, card: str, line: str, *guests: str) -> bool:
    word = Word(0, 0, Card(Kind.WORD, card))
    return bool(no_hablan.slips(word, line, _house(language, *guests)))


def _objection(language: Language, received: str | None, text: str) -> fiesta.Objection | None:
    return fiesta.judge(
        fiesta.tidy(text), fiesta.Prompt(language.code, False, None, received, None)
    )


def _is_one_word(language: Language, text: str) -> bool:
    objection = _objection(language, None, text)
    return not objection or objection.code not in (Code.TWO_WORDS, Code.NO_WORD)


def _refuses(language: Language, received: str, text: str) -> bool:
    objection = _objection(language, received, text)
    return objection is not None and not objection.is_doubt


def _is_fair(language: Language, theme: Theme, word: str) -> bool:
    return fiesta.against_constraint(word, OnTheme(theme), language) is None


WORD_JUDGES: dict[str, Callable[..., bool | None]] = {
    "root": Language.same_root,
    "name": Language.is_name,
    "rhyme": Language.rhymes,
    "theme": lambda language, theme, word: language.fits(word, theme),
    "fair": _is_fair,
    "offered": lambda language, theme, word: obeys(word, OnTheme(theme), language.code),
}
TEXT_JUDGES: dict[str, Callable[..., bool | None]] = {
    "said": Language.said,
    "conjugated": lambda language, line: bool(language.conjugated(line)),
    "rude": Language.is_rude,
    "slips": _slips,
    "guest": lambda language, guest, line: _slips(language, "#name", line, guest),
    "foreign": lambda language, line: no_hablan.sounds_foreign(line, _house(language)),
    "one-word": _is_one_word,
    "refuses": _refuses,
    "objects": lambda language, received, text: bool(_objection(language, received, text)),
}
JUDGES = WORD_JUDGES | TEXT_JUDGES
REFUSES: dict[str, Callable[..., Certainty]] = {
    "root": Language.kinship,
    "name": Language.name_certainty,
}


class Case(NamedTuple):
    judge: str
    arguments: tuple[str, ...]
    expected: bool


def cases(path: Path) -> Iterator[Case]:
    """Lines of `yes|no JUDGE [ARGUMENT]: case | case`, with `+` for a space in the argument.

    Cases of one word need no bars between them, and a pair is written `a/b`.
    """
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            heading, _, items = line.partition(": ")
            label, judge, *shared = (part.replace("+", " ") for part in heading.split())
            is_text = judge in TEXT_JUDGES
            for item in items.split(" | ") if is_text else items.split():
                own = [item] if is_text else item.split("/")
                yield Case(judge, (*shared, *own), label == "yes")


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
    for code in ("en", "es"):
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
