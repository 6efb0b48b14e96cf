"""Any game's rules as a PettingZoo environment."""

import operator
import secrets
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import msgspec
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ofrenda.engine import Bot, Game, IllegalMove, Match, Player, Rng, Seat, Setup, Tagged
from ofrenda.envs.encoding import Encoding, Mask, Observation
from ofrenda.locales import LANGUAGES, LanguageCode

Action: TypeAlias = int | np.integer[Any] | Tagged | None
Bots: TypeAlias = Mapping[Seat, str | Bot[Any, Any]]

MAX_STEPS = 10_000
_NAMES = ("Catrina", "Pancho", "Lupe", "Chucho", "Xochitl", "Nacho", "Remedios", "Tito")


def checked_options(game: Game, players: int, language: str, options: dict[str, Any]) -> Any:
    if language not in LANGUAGES:
        raise ValueError(f"language is {' or '.join(map(repr, LANGUAGES))}, not {language!r}")
    if players not in game.seats:
        raise ValueError(f"{game.id} seats {game.seats[0]} to {game.seats[-1]}, not {players}")
    try:
        return msgspec.convert(msgspec.to_builtins(options), game.options)
    except msgspec.ValidationError as error:
        raise ValueError(f"bad option: {error}".replace("$.", "")) from error


class TableEnv(AECEnv[str, Observation, Action]):
    """Seats that act at once in a room take turns here, each still seeing only its own view.

    There is no clock: a wait for nobody passes at once, and a wait for a seat never runs out.
    """

    def __init__(
        self,
        game: Game,
        encoding: Encoding[Any],
        options: Any,
        players: int,
        language: LanguageCode,
        bots: Bots | None,
        render_mode: str | None,
        max_steps: int,
        may_interrupt: Callable[[Any, Seat], bool] = lambda state, seat: False,
    ) -> None:
        """`may_interrupt` says whether a seat that is not awaited has something to decide."""
        modes = ["ansi", "human"]
        self.metadata = {"name": encoding.name, "render_modes": modes, "is_parallelizable": False}
        if render_mode not in (None, *modes):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode, self.action_names = render_mode, encoding.action_names
        self._game, self._encoding, self._options = game, encoding, options
        self._may_interrupt = may_interrupt
        self._setup = Setup(tuple(Player(name, bot=True) for name in _NAMES[:players]), language)
        self._max_steps, self._bots = max_steps, _seated(game, players, bots or {})
        self._agents = {n: f"player_{n}" for n in range(players) if n not in self._bots}
        self._seats = {agent: seat for seat, agent in self._agents.items()}
        self.possible_agents, self.agents = list(self._seats), []
        self.action_spaces = {agent: self._action_space() for agent in self._seats}
        self.observation_spaces = {agent: self._observation_space() for agent in self._seats}
        self._seed, self._episode = secrets.randbits(64), 0

    def _action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.action_names))

    def _observation_space(self) -> spaces.Space[Any]:
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({**self._encoding.spaces(), "action_mask": mask})

    def action_space(self, agent: str) -> spaces.Space[Action]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the next game of the last seed's series."""
        self._seed, self._episode = (self._seed, self._episode + 1) if seed is None else (seed, 0)
        key = f"{self._seed}/{self._episode}"
        self._match = Match.start(self._game, self._options, self._setup, key)
        self._rng, self.moves = Rng(key, "bots"), 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._polled = ""
        self._bystanders: list[Seat] = []
        self._advance()

    def step(self, action: Action) -> None:
        """Takes an action's number, or one of the game's own moves, such as a line of talk."""
        if not self.agents:
            raise RuntimeError("no game is under way: call reset()")
        if self._mask is None:
            self._was_dead_step(action)
            return
        if not isinstance(action, Tagged):
            action = self._decoded(action, self._mask)
        if action is not None:
            self._play(self._seats[self.agent_selection], action)
        self._advance()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        if agent == self.agent_selection and self._mask is not None:
            view, mask = self._view, self._mask.copy()
        else:
            view, mask = self.view(agent), np.zeros(len(self.action_names), np.int8)
        observation = self._encoding.observe(view)
        observation["action_mask"] = mask
        return observation

    def view(self, agent: str) -> Any:
        """The game's own view, as a bot gets it."""
        return self._match.view(self._seats[agent])

    def render(self) -> str | None:
        """What a spectator sees."""
        text = self._encoding.describe(self._match.view(None))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass

    def _decoded(self, action: Any, mask: Mask) -> Tagged | None:
        number = operator.index(action)
        if not (0 <= number < len(mask) and mask[number]):
            raise ValueError(f"the action mask of {self.agent_selection} forbids {number}")
        return self._encoding.move(self._view, number, self._rng)

    def _play(self, seat: Seat, move: Tagged) -> None:
        self._match = self._match.play(seat, move)
        self.moves += 1

    def _advance(self) -> None:
        """Run the clock and the bots until an agent must decide, or the game is over."""
        while (waits := self._match.waits) and self._match.number < self._max_steps:
            wait = waits[-1]  # Side business, such as a question, is settled before the turn.
            if not wait.seats:
                self._match = self._match.expire(wait.id)
                continue
            if waits[0].id != self._polled:
                self._poll(waits[0].id, waits[0].seats)
            is_awaited = len(waits) > 1 or not self._bystanders
            seat = wait.seats[0] if is_awaited else self._bystanders.pop()
            if seat in self._bots:
                self._let_bot_move(seat, wait.id if is_awaited else None)
            elif is_awaited or self._may_interrupt(self._match.state, seat):
                self.agent_selection, self._view = self._agents[seat], self._match.view(seat)
                self._mask: Mask | None = self._encoding.mask(self._view)
                return
        self._finish()

    def _poll(self, wait: str, awaited: tuple[Seat, ...]) -> None:
        """When the table turns to someone new, the others first get a chance to interrupt."""
        seats = len(self._setup.players)
        anticlockwise = [(awaited[0] - places) % seats for places in range(1, seats)]
        self._polled = wait
        self._bystanders = [seat for seat in anticlockwise if seat not in awaited]

    def _let_bot_move(self, seat: Seat, wait: str | None) -> None:
        if (move := self._bots[seat].choose(self._match.view(seat), self._rng)) is None:
            if wait:
                self._match = self._match.expire(wait)
            return
        try:
            self._play(seat, move)
        except IllegalMove as refusal:
            raise RuntimeError(f"the bot in seat {seat} chose {move}: {refusal}") from refusal

    def _finish(self) -> None:
        self._mask, self.agent_selection = None, self.agents[0]
        if (outcome := self._match.outcome) is None:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        rewards = self._encoding.rewards(outcome)
        for agent, seat in self._seats.items():
            self.rewards[agent] = self._cumulative_rewards[agent] = rewards[seat]
            self.terminations[agent] = True
            self.infos[agent] = {"won": seat in outcome.winners, "stats": outcome.stats}


def _seated(game: Game, players: int, bots: Bots) -> dict[Seat, Bot[Any, Any]]:
    if not set(bots) < set(range(players)):
        raise ValueError(f"bots must take seats from 0 to {players - 1}, and leave one free")
    for bot in bots.values():
        if isinstance(bot, str) and bot not in game.bots:
            raise ValueError(f"{game.id} has no bot {bot!r}; it has {', '.join(game.bots)}")
    return {seat: game.bots[bot] if isinstance(bot, str) else bot for seat, bot in bots.items()}
