"""Fits the network of zmdsl/bots/judgement.py to games, by temporal differences.

Each pick of a camp should foretell what the next picks foretell, and the last one the outcome. A
second network knows the mission, the handicap and how far the game has got, and a last term what
a step is worth on average, which the weights price already. Both are thrown away.
"""

import json
from typing import NamedTuple

import autograd.numpy as traced
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam
from self_play import GROUNDS, Played

from zmdsl.bots import judgement
from zmdsl.bots.judgement import Judgement

GROUP_UNITS, BOARD_UNITS, CONTEXT_UNITS = 20, 12, 24
TRUST = 0.65
"""The share of a target that comes from later rounds, and not from the next forecast."""
DECAY = 1e-4
"""Draws each weight of the network toward 0."""
DECAYING = ("board", "group", "worth", "context")
BATCH, PACE = 2048, 0.003


class Samples(NamedTuple):
    """One row for each pick, game after game. `groups` has as many rows for it as `sizes` says."""

    board: np.ndarray
    groups: np.ndarray
    sizes: np.ndarray
    context: np.ndarray
    steps: np.ndarray
    rounds: np.ndarray
    to_come: np.ndarray
    """The picks that follow it in its game."""
    won: np.ndarray


def samples_of(game: Played) -> Samples:
    picks, mission = game.picks, np.eye(len(GROUNDS))[[*GROUNDS].index(game.fixture.ground)]
    setting = [pick.signs.setting for pick in picks]
    known = [
        (1, 3 * game.fixture.skipped, pick.tokens_left / 5, signs.steps_to_go / 3)
        for pick, signs in zip(picks, setting, strict=True)
    ]
    columns = Samples(
        board=[(*pick.signs.setting, *pick.signs.aftermath) for pick in picks],
        groups=[signs for pick in picks for signs in pick.signs.groups],
        sizes=[len(pick.signs.groups) for pick in picks],
        context=[
            [*np.outer(facts, mission).flat, pick.round / 10]
            for pick, facts in zip(picks, known, strict=True)
        ],
        steps=[pick.signs.aftermath.steps_gained for pick in picks],
        rounds=[pick.round for pick in picks],
        to_come=range(len(picks))[::-1],
        won=[game.won] * len(picks),
    )
    return Samples(*(np.array(list(column), dtype="float32") for column in columns))


def joined(lots: list[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*lots, strict=True)))


class Learner:
    def __init__(self, first: Samples) -> None:
        self._random = np.random.default_rng(0)
        self._board = first.board.mean(0), np.maximum(first.board.std(0), 0.3)
        self._groups = first.groups.mean(0), np.maximum(first.groups.std(0), 0.4)
        units, known = GROUP_UNITS + BOARD_UNITS, first.context.shape[1]
        shapes = {
            "start": (units,),
            "board": (first.board.shape[1], units),
            "group": (first.groups.shape[1], GROUP_UNITS),
            "worth": (units,),
            "context": (known, CONTEXT_UNITS),
            "context_start": (CONTEXT_UNITS,),
            "context_worth": (CONTEXT_UNITS,),
            "context_direct": (known,),
            "step": (1,),
        }
        self._network = {
            name: self._random.normal(0, 0.08, shape).astype("float32")
            for name, shape in shapes.items()
        }

    def learn(self, samples: Samples, epochs: int) -> None:
        samples = samples._replace(
            board=(samples.board - self._board[0]) / self._board[1],
            groups=(samples.groups - self._groups[0]) / self._groups[1],
            sizes=samples.sizes.astype(int),
        )
        for _ in range(epochs):
            self._epoch(samples)

    def _epoch(self, samples: Samples) -> None:
        """The network that comes of it is the average over its second half, which is steadier."""
        firsts, count = np.cumsum(samples.sizes) - samples.sizes, len(samples.won)
        cuts = range(BATCH, count, BATCH)
        foretold = [
            _log_odds(self._network, samples, firsts, rows)
            for rows in np.split(np.arange(count), cuts)
        ]
        targets = _targets(samples, 1 / (1 + np.exp(-np.concatenate(foretold))))
        batches, seen = np.split(self._random.permutation(count), cuts), []

        def loss(network, step):
            odds, wanted = (
                _log_odds(network, samples, firsts, batches[step]),
                targets[batches[step]],
            )
            size = sum(traced.sum(network[name] ** 2) for name in DECAYING)
            return traced.mean(traced.logaddexp(0, odds) - wanted * odds) + DECAY * size / 2

        def note(network, *_):
            seen.append(network)

        adam(grad(loss), self._network, note, num_iters=len(batches), step_size=PACE)
        self._network = {
            name: np.mean([network[name] for network in seen[len(seen) // 2 :]], axis=0)
            for name in self._network
        }

    def judgement(self, setting_signs: int) -> Judgement:
        """For signs as they come, and not as they were scaled for learning."""
        network = self._network
        board = network["board"] / self._board[1][:, None]
        group = network["group"] / self._groups[1][:, None]
        start = network["start"] - self._board[0] @ board
        start[:GROUP_UNITS] -= self._groups[0] @ group
        parts = start, board[:setting_signs], board[setting_signs:], group, network["worth"]
        return Judgement(*(np.round(part.astype(float), 3).tolist() for part in parts))


def _log_odds(network, samples: Samples, firsts, rows):
    sizes, context = samples.sizes[rows], samples.context[rows]
    owners, ends = np.repeat(np.arange(len(rows)), sizes), np.cumsum(sizes)
    groups = samples.groups[np.arange(len(owners)) + (firsts[rows] - ends + sizes)[owners]]
    board, weights, start = samples.board[rows], network["board"], network["start"]
    of_groups = board[owners] @ weights[:, :GROUP_UNITS] + groups @ network["group"]
    each = _above_zero(of_groups + start[:GROUP_UNITS]) @ network["worth"][:GROUP_UNITS]
    running = traced.concatenate([np.zeros(1, "float32"), traced.cumsum(each)])
    of_board = _above_zero(board @ weights[:, GROUP_UNITS:] + start[GROUP_UNITS:])
    of_context = _above_zero(context @ network["context"] + network["context_start"])
    return (
        (running[ends] - running[ends - sizes])
        + of_board @ network["worth"][GROUP_UNITS:]
        + of_context @ network["context_worth"]
        + context @ network["context_direct"]
        + samples.steps[rows] * network["step"]
    )


def _above_zero(units):
    return units * (units > 0)


def _targets(samples: Samples, foretold):
    """From the end of each game backward. A pick within the same round fades less."""
    targets = samples.won.copy()
    for to_come in range(1, int(samples.to_come.max()) + 1):
        rows = np.flatnonzero(samples.to_come == to_come)
        trust = np.where(samples.rounds[rows + 1] > samples.rounds[rows], TRUST, TRUST**0.25)
        targets[rows] = (1 - trust) * foretold[rows + 1] + trust * targets[rows + 1]
    return targets


def write(network: Judgement) -> None:
    """A line for each row."""
    text = json.dumps(network._asdict(), separators=(",", ":"))
    text = text.replace("],", "],\n").replace(":[[", ":[\n[")
    judgement.FILE.write_text(text + "\n", encoding="utf-8")
