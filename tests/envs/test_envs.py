import importlib
import random
from itertools import islice

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import ofrenda.envs
from ofrenda.engine import IllegalMove, Rng
from ofrenda.envs import defense_v0, fiesta_v0, no_hablan_v0
from ofrenda.envs.encodings import vocabulary
from ofrenda.games.fiesta import cards
from ofrenda.games.fiesta.moves import Write
from ofrenda.games.fiesta.referee import Prompt, judge
from ofrenda.games.no_hablan.moves import Ask, Play, Say
from tests.games.no_hablan.probe import card_moves

MODULES = pytest.mark.parametrize(
    "module", [fiesta_v0, no_hablan_v0, defense_v0], ids=lambda module: module.__name__
)
TABLES = pytest.mark.parametrize(
    ("module", "options"),
    [
        (fiesta_v0, {"players": 3, "level": 2, "language": "es"}),
        (fiesta_v0, {"players": 8, "young": True, "bots": {0: "random"}}),
        (no_hablan_v0, {"players": 3, "chatter": True, "language": "es", "bots": {1: "casual"}}),
        (no_hablan_v0, {"players": 8, "expansion": True, "chatter": True}),
        (defense_v0, {"players": 1, "preset": "storm", "tough": True}),
        (defense_v0, {"players": 6, "preset": "horde", "bots": {2: "camper"}}),
    ],
)


def decisions(env, seed=0):
    """Plays at random, and gives each agent and its observation before it acts."""
    env.reset(seed=seed)
    rng = random.Random(seed)
    while not (env.terminations[agent := env.agent_selection] or env.truncations[agent]):
        seen = env.observe(agent)
        yield agent, seen
        env.step(rng.choice(legal(seen)))


def legal(seen):
    return seen["action_mask"].nonzero()[0].tolist()


@MODULES
@pytest.mark.filterwarnings("error::UserWarning")
def test_pettingzoos_own_tests_pass_without_a_warning(module):
    api_test(module.env(), num_cycles=1000)
    seed_test(module.env, num_cycles=20)
    render_test(module.env)


@TABLES
def test_any_table_plays_to_the_end_within_its_spaces(module, options):
    env = module.env(**options)
    for agent, seen in decisions(env):
        assert env.observation_space(agent).contains(seen)
        assert seen["action_mask"].dtype == np.int8
    assert all(env.terminations.values())
    assert all(env.observation_space(agent).contains(env.observe(agent)) for agent in env.agents)


@TABLES
def test_the_rules_accept_whatever_the_mask_allows(module, options):
    env, rng, tried = module.env(**options), Rng("mask"), 0
    for agent, seen in islice(decisions(env, seed=1), 0, 90, 5):
        for action in rng.shuffled(legal(seen))[:6]:
            if move := env._encoding.move(env.view(agent), action, rng):
                tried += bool(env._match.play(env._seats[agent], move))
    assert tried > 10


@MODULES
def test_redealing_what_a_seat_may_not_know_leaves_its_observation_alone(module):
    env, changed = module.env(), 0
    probe = importlib.import_module(f"tests.games.{env.metadata['name'][:-3]}.probe")
    for agent, seen in islice(decisions(env), 30):
        match, seat = env._match, env._seats[agent]
        other = match._replace(state=probe.redeal(match.state, seat, Rng(match.number)))
        view, changed = other.view(seat), changed + (other != match)
        again = env._encoding.observe(view) | {"action_mask": env._encoding.mask(view)}
        assert data_equivalence(again, seen)
    assert changed


def test_every_card_play_that_no_hablan_offers_has_an_action():
    def shape(move):
        return (move.card.kind, move.at) if isinstance(move, Play) else move

    env, out_of_turn = no_hablan_v0.env(expansion=True), 0
    for seed in range(3):
        for agent, seen in decisions(env, seed):
            moves = [env._encoding.move(env.view(agent), n, Rng(0)) for n in legal(seen)]
            offered = card_moves(view := env.view(agent), view.you)
            assert {shape(move) for move in moves if move} == set(map(shape, offered))
            out_of_turn += None in moves
    assert out_of_turn


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_vocabulary_can_obey_every_constraint(language):
    words = vocabulary.words(language)
    assert len(set(words)) == 3000
    for constraint in cards.constraints(language):
        prompt = Prompt(language, True, None, None, constraint)
        assert any(judge(word, prompt) is None for word in words), constraint


@pytest.mark.parametrize(
    ("language", "received"),
    [("en", "mice"), ("en", "Dogs"), ("en", "men"), ("en", "rain-bow"), ("es", "luces")],
)
def test_the_mask_holds_no_word_that_the_referee_would_refuse(language, received):
    prompt = Prompt(language, False, None, received, None)
    verdicts = [judge(word, prompt) for word in vocabulary.words(language)]
    refused = [number for number, found in enumerate(verdicts) if found and not found.is_doubt]
    assert refused
    assert not vocabulary.allowed(prompt)[refused].any()


def test_an_agent_may_write_a_word_of_its_own_and_a_refusal_costs_nothing():
    env = fiesta_v0.env()
    env.reset(seed=0)
    with pytest.raises(IllegalMove, match="two_words"):
        env.step(Write("two words"))
    env.step(Write("periwinkle"))
    assert "> periwinkle" in env.observe("player_0")["text"]
    assert "periwinkle" not in env.observe("player_1")["text"]


@pytest.mark.parametrize("chatter", [False, True])
def test_a_question_must_be_answered_by_number_or_in_words(chatter):
    env = no_hablan_v0.env(chatter=chatter)
    env.reset(seed=0)
    to = 1 if env.agent_selection == "player_0" else 0
    env.step(Ask(to, "Who’s there? 💀"))
    seen = env.observe(env.agent_selection)
    assert env.agent_selection == f"player_{to}"
    assert [env.action_names[action] for action in legal(seen)] == ["speak"]
    assert env.observation_space(env.agent_selection).contains(seen)
    env.step(Say("Nobody."))
    assert not env.view("player_0").questions


def test_the_winner_takes_what_the_others_lose():
    env = no_hablan_v0.env()
    list(decisions(env))
    assert sorted(env.rewards.values()) == [-1 / 3, -1 / 3, -1 / 3, 1]
    assert env.rewards[f"player_{env.view('player_0').winner}"] == 1


def test_a_seed_starts_a_series_of_different_games():
    def series():
        env, views = no_hablan_v0.env(), []
        for seed in (3, None, None):
            env.reset(seed=seed)
            views.append(env.view("player_0"))
        return views

    assert series() == series()
    assert len(set(series())) == 3


def test_a_game_that_drags_on_is_truncated():
    env = no_hablan_v0.env(max_steps=9)
    list(decisions(env))
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


def test_only_the_agent_to_act_has_actions_and_a_masked_one_is_refused():
    env = no_hablan_v0.env()
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)
    env.reset(seed=0)
    assert [agent for agent in env.agents if legal(env.observe(agent))] == [env.agent_selection]
    for action in (env.action_names.index("wave"), -1, 10**6):
        with pytest.raises(ValueError, match="forbids"):
            env.step(action)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 2}, "3 to 8"),
        ({"levle": 1}, "levle"),
        ({"level": 9}, "<= 3"),
        ({"language": "fr"}, "'en' or 'es'"),
        ({"render_mode": "rgb_array"}, "ansi"),
        ({"bots": {0: "genius"}}, "it has skilled"),
        ({"bots": dict.fromkeys(range(4), "random")}, "leave one free"),
    ],
)
def test_a_wrong_argument_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        fiesta_v0.env(**options)


def test_without_pettingzoo_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    with pytest.raises(ImportError, match=r'pip install "\.\[envs\]"'):
        importlib.reload(ofrenda.envs)
