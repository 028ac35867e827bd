"""Many games between a learner and a level, each played on until it is the learner's turn."""

from typing import Any

import numpy as np

from ..compiler import entry, inline, inner
from ..general.dealing import deal, trump_of
from ..general.position import (
    MAX_SEATS,
    NOBODY,
    POSITION,
    Position,
    final_score,
    is_over,
    play,
    side_of,
)
from ..intrinsics import upper_half
from ..position import Array
from .levels import HABITS, level_move
from .observations import move_of, write_mask, write_observation

OPTIONS = ("transfer", "first_bout_five", "first_bout_no_transfer", "neighbours_only", "teams")
REPETITIONS_TO_DRAW = 3
# An episode is truncated after this many bouts in a row that could all still recur.
MAX_BOUTS = 256
# Any large odd number mixes a hash; this is 2 ** 64 over the golden ratio, as a signed word.
_MIXER = -0x61C8864680B583EB

SETTING = np.dtype(
    [
        ("blank", POSITION),  # nothing but the options
        ("habits", HABITS),
        ("seat", "i8"),  # the learner's
        ("seats", "i8"),
        ("pack", "i8"),
    ],
    align=True,
)
EPISODE = np.dtype(
    [
        ("position", POSITION),
        ("rng", "i8", (1,)),  # the opponents'
        ("trump", "i8"),  # its place among the real suits
        ("bouts", "i8"),  # those begun since the last draw, discard or going out
        ("hashes", "i8", MAX_BOUTS),  # of their hands and chairs
        ("reward", "f8"),
        ("terminated", "?"),
        ("truncated", "?"),
    ],
    align=True,
)
Setting = Any
Episode = Any


@entry
def begin(episodes: Array, setting: Setting, games: Array, orders: Array, seeds: Array) -> None:
    for i in range(len(games)):
        episode = episodes[games[i]]
        episode.position = setting.blank
        deal(episode.position, setting.seats, orders[i])
        episode.trump, episode.rng[0] = trump_of(orders[i]), seeds[i]
        episode.bouts = episode.reward = 0
        episode.terminated = episode.truncated = False
        _count_bout(episode)
        _play_others(episode, setting)


@entry
def step(episodes: Array, setting: Setting, games: Array, actions: Array) -> None:
    """The actions are legal."""
    for i in range(len(games)):
        episode = episodes[games[i]]
        _play(episode, setting.seat, move_of(episode.position, actions[i]))
        _play_others(episode, setting)


@entry
def observe(episodes: Array, setting: Setting, observations: Array, masks: Array) -> None:
    """Into arrays of zeros."""
    for game in range(len(episodes)):
        p = episodes[game].position
        write_observation(p, setting.seat, setting.seats, setting.pack, observations[game])
        if p.mover == setting.seat:
            write_mask(p, masks[game])


@inner
def _play_others(episode: Episode, setting: Setting) -> None:
    p = episode.position
    while p.mover != setting.seat and not (episode.terminated or episode.truncated):
        _play(episode, setting.seat, level_move(p, setting.habits, episode.trump, episode.rng))


@inner
def _play(episode: Episode, seat: int, move: int) -> None:
    p = episode.position
    taken, deck_size, playing = p.taking, p.deck_size, p.playing
    play(p, move)
    if p.table:
        return
    if is_over(p) or not p.playing & side_of(p, seat):
        episode.terminated, episode.reward = True, 2 * final_score(p, seat) - 1
        return
    if not (taken and deck_size == p.deck_size and playing == p.playing):
        episode.bouts = 0
    if _count_bout(episode) == REPETITIONS_TO_DRAW:
        episode.terminated, p.mover = True, NOBODY
    else:
        episode.truncated = episode.bouts == MAX_BOUTS


@inline
def _count_bout(episode: Episode) -> int:
    """Note the bout that is beginning; returns how many times it has begun."""
    key, times = _hash(episode.position), 0
    episode.hashes[episode.bouts] = key
    episode.bouts += 1
    for bout in range(episode.bouts):
        times += episode.hashes[bout] == key
    return times


@inline
def _hash(p: Position) -> int:
    key = int(p.chair)
    for seat in range(MAX_SEATS):
        key = (key + 1) * _MIXER
        key ^= upper_half(key) ^ p.hands[seat]
    return key
