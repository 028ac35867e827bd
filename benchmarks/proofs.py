"""Small open endgames at larger tables, against a plain search: `python -m benchmarks.proofs`.

The endgames come from Club's games, with every hand shown. The plain search shares nothing with the
engine but the rules' reference.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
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


@cache
def escapes(state: State, side: tuple[int, ...], bouts: int) -> bool:
    """Whether the side can all go out before the last of the others, whatever those do."""
    if state.outcome:
        return state.outcome.score(side[0]) == 1
    if all(seat in state.out for seat in side):
        return True
    bouts -= not state.table
    if bouts < 0:
        return False
    after = (escapes(play(state, move)[0], side, bouts) for move in legal_moves(state))
    return any(after) if state.to_move in side else all(after)


def check(state: State, view: View) -> Counter[str]:
    seats = range(view.rules.seats)
    side = tuple(seats[view.seat % 2 :: 2]) if view.rules.teams else (view.seat,)
    rivals = tuple(seat for seat in seats if seat not in side)
    found, entries = Counter[str](), analyse(view, seed=0)
    for entry in entries:
        after = play(state, entry.move)[0]
        most = MOST_IF_CLAIMED if entry.score == 1 else MOST_BOUTS
        forced = any(escapes(after, side, bouts) for bouts in range(most + 1))
        found["forced escapes"] += forced
        found["missed"] += forced and entry.score < 1
        found["false certainties"] += entry.score == 1 and not forced
        if entry.score == 0:
            lost = not view.rules.teams or any(
                escapes(after, rivals, bouts) for bouts in range(MOST_IF_CLAIMED)
            )
            found["false certainties"] += forced or not lost
    escapes.cache_clear()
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
