"""Small open endgames at larger tables, against a plain search: `python -m benchmarks.proofs`.

The endgames come from Club's games, with every hand shown. The plain search shares nothing with the
engine but the rules' reference.
"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice

from durak import Game, Rules, analyse, player
from durak.rules import State, View, format_position, legal_moves, play

TABLES = {
    "Three seats": Rules(seats=3),
    "Four seats": Rules(seats=4),
    "Pairs": Rules(seats=4, teams=True),
    "Three seats, transfer": Rules(seats=3, transfer=True),
    "Six seats": Rules(seats=6),
}
# An escape is looked for within so many bouts, and within more if the engine claims one.
MOST_BOUTS, MOST_IF_CLAIMED = 10, 30
# The plain search gives a move up after so many positions.
MOST_POSITIONS = 30_000


def open_endgames(rules: Rules, most_cards: int) -> Iterator[tuple[State, View]]:
    """From each game that has one, the first such bout in which three or more seats still play."""
    club = player("club")
    for seed in count():
        game = Game.new(seed, rules)
        while (seat := game.to_move) is not None and rules.seats - len(game.state.out) > 2:
            state = game.state
            if not state.deck and not state.table and sum(map(len, state.hands)) <= most_cards:
                view = Game.from_position(format_position(state), rules).view(seat)
                yield state, replace(view, known=state.hands)
                break
            game.play(club.choose(game.view(seat)))


class TooLargeError(Exception):
    pass


class PlainSearch:
    """Whether a side can all go out before the last of the others, whatever those do."""

    def __init__(self, side: tuple[int, ...]) -> None:
        self._side = side
        # For each position, the most bouts known to be too few, and the fewest known to be enough.
        self._bounds: dict[State, tuple[float, float]] = {}

    def escapes(self, state: State, most_bouts: int) -> bool:
        return any(self._within(state, bouts) for bouts in range(most_bouts + 1))

    def _within(self, state: State, bouts: int) -> bool:
        if state.outcome:
            return state.outcome.score(self._side[0]) == 1
        if all(seat in state.out for seat in self._side):
            return True
        bouts -= not state.table
        table = tuple(sorted(state.table, key=lambda pair: pair.attack))
        key = state._replace(known=(), discard=(), out=(), table=table)
        too_few, enough = self._bounds.get(key, (-1, math.inf))
        if not too_few < bouts < enough:
            return bouts >= enough
        if len(self._bounds) > MOST_POSITIONS:
            raise TooLargeError
        after = (self._within(play(state, move)[0], bouts) for move in legal_moves(state))
        found = any(after) if state.to_move in self._side else all(after)
        self._bounds[key] = (too_few, bouts) if found else (bouts, enough)
        return found


def check(state: State, view: View) -> Counter[str]:
    seats = range(view.rules.seats)
    side = tuple(seats[view.seat % 2 :: 2]) if view.rules.teams else (view.seat,)
    rivals = tuple(seat for seat in seats if seat not in side)
    found, ours, theirs = Counter[str](), PlainSearch(side), PlainSearch(rivals)
    for entry in analyse(view, seed=0):
        after = play(state, entry.move)[0]
        try:
            forced = ours.escapes(after, MOST_IF_CLAIMED if entry.score == 1 else MOST_BOUTS)
            may_be_saved = (
                entry.score == 0 and view.rules.teams and not theirs.escapes(after, MOST_IF_CLAIMED)
            )
        except TooLargeError:
            found["moves too large to check"] += 1
            ours, theirs = PlainSearch(side), PlainSearch(rivals)
            continue
        found["moves"] += 1
        found["forced escapes"] += forced
        found["missed"] += forced and entry.score < 1
        found["false certainties"] += may_be_saved or entry.score == (0 if forced else 1)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endgames", type=int, default=100)
    parser.add_argument("--cards", type=int, default=12)
    options = parser.parse_args()
    for name, rules in TABLES.items():
        total = Counter[str]()
        for each in islice(open_endgames(rules, options.cards), options.endgames):
            total.update(check(*each))
        print(f"{name}:", ", ".join(f"{n} {what}" for what, n in total.items()), flush=True)


if __name__ == "__main__":
    main()
