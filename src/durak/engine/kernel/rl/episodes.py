"""Many games between a learner and a level, each played on until it is the learner's turn."""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ....rules.repetition import REPETITIONS_TO_DRAW
from ..compile.arguments import ByteRows, WordRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import word
from ..rules.cards import MAX_RANKS
from ..rules.dealing import deal, trump_of
from ..rules.play import play_inline
from ..rules.position import NOBODY, POSITION, Position, final_score, is_over, side_of
from ..rules.rng import mix
from .levels import HABITS, level_move
from .observations import move_of, write_mask, write_observation

# An episode is truncated after this many bouts in a row that could all still recur.
MAX_BOUTS = 256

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
Setting = Annotated[Any, SETTING, 0]
Episode = Annotated[Any, EPISODE, 0]
Episodes = Annotated[Any, EPISODE, 1]


@entry
def begin(
    episodes: Episodes, setting: Setting, games: Words, orders: WordRows, seeds: Words
) -> None:
    for i in range(len(games)):
        episode = episodes[games[i]]
        episode.position = setting.blank
        deal(episode.position, setting.seats, orders[i], 4 * MAX_RANKS - setting.pack)
        episode.trump, episode.rng[0] = trump_of(orders[i]), seeds[i]
        episode.bouts = episode.reward = 0
        episode.terminated = episode.truncated = False
        _count_bout(episode)
        _play_others(episode, setting)


@entry
def step(episodes: Episodes, setting: Setting, games: Words, actions: Words) -> None:
    """The actions are legal."""
    for i in range(len(games)):
        episode = episodes[games[i]]
        _play(episode, setting.seat, move_of(episode.position, actions[i]))
        _play_others(episode, setting)


@entry
def observe(episodes: Episodes, setting: Setting, observations: ByteRows, masks: ByteRows) -> None:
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
    taken, deck, playing = p.taking, p.deck, p.playing
    play_inline(p, move)
    if p.table:
        return
    if is_over(p) or not p.playing & side_of(p, seat):
        episode.terminated, episode.reward = True, 2 * final_score(p, seat) - 1
        return
    if not (taken and deck == p.deck and playing == p.playing):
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
    key = mix(word(0), word(p.chair))
    for seat in range(MAX_SEATS):
        key = mix(key, p.hands[seat])
    return key
