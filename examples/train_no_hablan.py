"""Teach a linear policy to beat three `random` bots at No Hablan, with NumPy alone.

    python examples/train_no_hablan.py [--games N] [--trials N]

The method is REINFORCE, with a softmax over the legal actions only. A win comes some seventy
decisions after the first card, so each gain on the other seats' lives is rewarded too.
"""

import argparse
import time

import numpy as np

from ofrenda.envs import no_hablan_v0

AGENT = "player_0"
DISCOUNT, LEARNING_RATE, GAMES_AN_UPDATE = 0.8, 0.1, 10

env = no_hablan_v0.env(bots={1: "random", 2: "random", 3: "random"})
rng = np.random.default_rng(0)


def lead():
    mine, *others = env.view(AGENT).lives
    return mine - sum(others) / len(others)


def play(weights, seed):
    """Each decision's features, slope of its log-probability and reward; and whether we won."""
    env.reset(seed=seed)
    decisions = []
    while True:
        seen, _, over, cut_short, info = env.last()
        if over or cut_short:
            return decisions, info.get("won", False)
        features = np.append(seen["observation"].clip(0, 1) / 8, 1)
        scores = np.where(seen["action_mask"], weights @ features, -np.inf)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action, before = rng.choice(len(odds), p=odds), lead()
        env.step(action)
        slope = np.eye(1, len(odds), action)[0] - odds
        decisions.append((features, slope, lead() - before + env.rewards[AGENT]))


def gradient(games):
    features, slopes, returns = [], [], []
    for decisions, _ in games:
        to_come = 0.0
        for seen, slope, reward in reversed(decisions):
            to_come = reward + DISCOUNT * to_come
            features.append(seen)
            slopes.append(slope)
            returns.append(to_come)
    advantages = np.array(returns) - np.mean(returns)
    return (np.array(slopes).T * advantages) @ np.array(features) / len(returns)


def train(weights, games):
    power = np.zeros_like(weights)
    for update, first in enumerate(range(0, games, GAMES_AN_UPDATE), start=1):
        step = gradient([play(weights, first + n) for n in range(GAMES_AN_UPDATE)])
        power += (step**2 - power) / min(update, 50)
        weights += LEARNING_RATE * step / (np.sqrt(power) + 1e-4)


def report(label, weights, trials):
    """On seeds that training never sees."""
    share = np.mean([play(weights, 10**9 + trial)[1] for trial in range(trials)])
    margin = 1.96 * np.sqrt(share * (1 - share) / trials)
    print(f"{label}: wins {share:.1%} ± {margin:.1%} of {trials} games", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=500, help="to learn from")
    parser.add_argument("--trials", type=int, default=400, help="games to measure by")
    args = parser.parse_args()
    size = env.observation_space(AGENT)["observation"].shape[0]
    weights = np.zeros((env.action_space(AGENT).n, size + 1))
    report("untrained", weights, args.trials)
    train(weights, args.games)
    report("trained", weights, args.trials)
    print(f"{time.process_time():.0f} s of CPU in all")
