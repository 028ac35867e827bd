"""One person's game against the computer: everything that a token holds."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Self

from durak.game import Game
from durak.players import player
from durak.rules import SENTENCES, DurakError, Event, format_cards, other
from durak.web.errors import ApiError


@dataclass(slots=True)
class Sitting:
    game: Game
    seat: int
    level: str
    id: str
    # Drawn apart from the deal, so that the computer's choices can tell nothing about it.
    seed: int
    scored: bool
    assisted: bool = False
    # The commitment is a hash of the salt and the deal. The salt is kept back until the end.
    salt: str | None = None
    commitment: str | None = None
    # The notation of the moves written so far: a long game would otherwise rewrite them all.
    written: list[str] = field(default_factory=list, compare=False)

    @classmethod
    def begin(cls, game: Game, level: str, *, seat: int = 0, scored: bool) -> Self:
        sitting = cls(game, seat, level, secrets.token_hex(8), secrets.randbits(30), scored)
        if scored and game.start.deal:
            sitting.salt = secrets.token_hex(16)
            promise = f"{sitting.salt}:{format_cards(game.start.deal)}"
            sitting.commitment = hashlib.sha256(promise.encode()).hexdigest()
        return sitting

    @property
    def computer_to_move(self) -> bool:
        return self.game.to_move == other(self.seat)

    def notation(self) -> list[str]:
        self.written += map(str, self.game.history[len(self.written) :])
        return self.written

    def last_choice(self) -> int | None:
        """The ply of the player's last move that had an alternative."""
        replay, found = Game(self.game.start), None
        for ply, move in enumerate(self.game.history):
            if replay.to_move == self.seat and len(replay.legal_moves()) > 1:
                found = ply
            replay.play(move)
        return found

    def take_back(self, to_choice: bool = False) -> None:
        """Return to just before the player's last move."""
        seat = seat_to_move(self.game)
        own = [ply for ply, mover in enumerate(self.game.movers) if mover == seat]
        if to_choice:
            own = [] if (choice := self.last_choice()) is None else [choice]
        if not own:
            raise ApiError(409, "nothing_to_take_back", "You have made no move yet.")
        self.game, self.written, self.assisted = rewound(self.game, own[-1]), [], True

    def let_computer_play(self) -> list[Event]:
        """The seed depends only on the token and the move number, so a retry repeats exactly."""
        game, events = self.game, list[Event]()
        while self.computer_to_move:
            computer = player(self.level, self.seed + len(game.history))
            events += game.play(computer.choose(game.view(other(self.seat))))
        return events


def seat_to_move(game: Game) -> int:
    if game.to_move is None:
        raise DurakError("game_over", SENTENCES["game_over"])
    return game.to_move


def rewound(game: Game, ply: int) -> Game:
    """The game as it stood after `ply` moves."""
    if ply > (count := len(game.history)):
        raise DurakError("bad_ply", f"The game has only {count} moves.", {"count": count})
    earlier = Game(game.start)
    for move in game.history[:ply]:
        earlier.play(move)
    return earlier
