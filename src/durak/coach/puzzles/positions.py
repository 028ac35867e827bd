"""Where puzzles are looked for: the small positions that the club player meets."""

import random
from collections.abc import Iterator

from ...game import Game
from ...players.club import ClubPlayer
from ...rules import Move, Rules, State, Suit, format_cards, format_position

# The cards in all the hands, by the number of seats. More would be too much to think through, and
# slow to prove.
MOST_HELD = {2: 13, 3: 9, 4: 10}
# With two moves, a puzzle would be a coin toss.
FEWEST_MOVES = 3
# A larger table's ending is dealt from so many ranks, so that there is something to throw in.
RANKS_DEALT = 5


def candidates(deals: random.Random, rules: Rules) -> Iterator[tuple[Game, Move]]:
    """Games from the start of their bout, with every seat still in, and the club player's move."""
    while True:
        for game, move in _endgames(_deal(deals, rules)):
            small = cards_held(game.state) <= MOST_HELD[rules.seats]
            if small and len(game.legal_moves()) >= FEWEST_MOVES:
                yield game, move


def cards_held(state: State) -> int:
    return sum(map(len, state.hands))


def _deal(deals: random.Random, rules: Rules) -> Game:
    """At a larger table an ending is dealt, since few games reach one with every seat in."""
    if rules.seats == 2:
        return Game.new(deals.getrandbits(64), rules)
    ranks = deals.sample(sorted({card.rank for card in rules.cards}), RANKS_DEALT)
    cards = deals.sample([c for c in rules.cards if c.rank in ranks], MOST_HELD[rules.seats])
    owners = [*range(rules.seats)] * 2
    owners += [deals.randrange(rules.seats) for _ in cards[len(owners) :]]
    hands = (
        format_cards(card for card, owner in zip(cards, owners, strict=True) if owner == seat)
        for seat in range(rules.seats)
    )
    return Game.from_position(" | ".join([*hands, "", deals.choice(list(Suit)), "0"]), rules)


def _endgames(game: Game) -> Iterator[tuple[Game, Move]]:
    """Let the club player play every seat. Once the deck is gone, yield before each move."""
    club = ClubPlayer()
    bout = None
    while (seat := game.to_move) is not None and not game.state.out:
        if not game.state.deck and not game.state.table:
            bout = Game.from_position(format_position(game.state), game.rules)
        move = club.choose(game.view(seat))
        if bout:
            yield bout, move
            bout.play(move)
        game.play(move)
