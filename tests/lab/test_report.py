import re
from collections import Counter
from functools import cache
from html import unescape

import pytest

from ofrenda.catalog import GAMES
from ofrenda.games.no_hablan.cards import DECK_OF, Deck, Kind
from ofrenda.games.no_hablan.events import Drew, Swapped
from ofrenda.lab import simulation
from ofrenda.lab.plan import make_plan
from ofrenda.lab.report import page
from ofrenda.lab.report.games.defense import offerings_by_round
from ofrenda.lab.report.games.no_hablan import effects
from ofrenda.lab.statistics import Tally
from ofrenda.lab.workers import ThisProcess

EVERY_GAME = {"Game length", "Wins by seat", "Wins by bot"}


@cache
def studied(game, games, *options):
    plan = make_plan(GAMES[game], games=games, bots=["random"], options=options, detailed=True)
    return simulation.simulate(plan, ThisProcess())


def charts(html):
    return set(map(unescape, re.findall(r"<h3>(.*?)</h3>.*?<svg role", html, re.DOTALL)))


def total(tally, stat):
    mean = tally.means_of("stat")[stat]
    return pytest.approx(mean.mean * mean.size)


@pytest.mark.parametrize(
    ("game", "titles"),
    [
        ("fiesta", {"Appeased by level", "The easiest characters", "The hardest characters"}),
        ("no-hablan", {"Each card's effect on winning", "Where lives come from"}),
        ("defense", {"Offerings through the night", "Where monsters fall", "Where thieves stand"}),
    ],
)
def test_a_report_plots_what_matters_in_its_game_and_loads_nothing(game, titles):
    html = page(studied(game, 3))
    assert charts(html) >= EVERY_GAME | titles
    addresses = re.findall(r"""(?:href=|src=|url\()["']?(.{5})""", html)
    assert addresses
    assert all(address.startswith(("#", "data:")) for address in addresses)


def test_a_report_changes_no_figure_and_shows_a_files_name_as_text(simulate, tmp_path):
    rules = tmp_path / "<script>$x^$.json"
    rules.write_text('{"base": {"gain_life": 99}}')
    call = f"no-hablan --games 2 --bots random,casual --json --option 'tuning=shipped,{rules}'"
    assert simulate(f"{call} --report {tmp_path}/r.html").figures == simulate(call).figures
    html = (tmp_path / "r.html").read_text("utf-8")
    assert charts(html) >= {"Turns a game", "Games won by a casual seat"}
    assert "<script" not in html
    assert "&lt;script&gt;$x^$.json" in html


def test_a_report_of_nothing_but_failures_says_so(simulate, tmp_path):
    simulate(f"no-hablan --games 1 --bots tests.lab.odd_bots:Cheat --report {tmp_path}/r.html")
    assert "--replay 0" in (tmp_path / "r.html").read_text("utf-8")


def test_every_life_gained_has_a_source():
    tally = studied("no-hablan", 3).findings[0].tally
    assert sum(tally.counts_of("gained").values()) == total(tally, "lives_gained")


def test_each_draw_is_credited_to_a_card_of_the_deck_that_it_came_from():
    results = studied("no-hablan", 3)
    plan, decks = results.plan, Counter(dict.fromkeys(Deck, 3 * 4))
    for number in range(3):
        for turn in plan.turns(plan.variants[0], number):
            if not any(isinstance(event, Swapped) for event in turn.match.events):
                decks.update(event.deck for event in turn.match.events if isinstance(event, Drew))
    counted = results.findings[0].tally.means_of("drew from")
    assert {deck: draws.size for deck, draws in counted.items()} == decks


def test_a_cards_effect_is_measured_against_its_own_deck():
    tally = Tally()
    for kind, wins in {Kind.GAIN_LIFE: 120, Kind.GIFT_LIFE: 40, Kind.WORD: 300}.items():
        for draw in range(400):
            tally.add("drew", kind, draw < wins)
            tally.add("drew from", DECK_OF[kind], draw < wins)
    found = effects(tally)
    assert [effect.mean for effect in found.values()] == pytest.approx([0.1, -0.1, 0])
    assert found[Kind.GIFT_LIFE].high < 0 < found[Kind.GAIN_LIFE].low


def test_the_heat_maps_and_the_curve_agree_with_the_outcomes():
    tally = studied("defense", 3).findings[0].tally
    first, *_, last = rounds = offerings_by_round(tally)
    assert {games.total() for games in rounds} == {3}
    (laid,), left = first, sum(last.elements())
    assert left / laid == total(tally, "saved")
    assert sum(tally.counts_of("thefts").values()) == 3 * laid - left
    assert sum(tally.counts_of("kills").values()) == total(tally, "kills")


def test_characters_add_up_to_the_share_appeased_and_other_levels_stay_out_of_it():
    results = studied("fiesta", 3)
    characters = results.findings[0].tally.means_of("character").values()
    assert sum(each.size for each in characters) == 3 * 4
    appeased = sum(each.mean * each.size for each in characters)
    assert appeased / 4 == total(results.findings[0].tally, "appeased")
    assert [aside.variant.options.level for aside in results.asides] == [1, 2, 3]
