"""What the rooms' routes take."""

from typing import Annotated

from pydantic import Field

from durak.play.messages import Level
from durak.play.room.messages import Phrase
from durak.web.models import Body, HouseRules, MoveText, Name, Ply, Seat

MAX_CLOCK_SECONDS = 600
MAX_LINK_LENGTH = 500

GameId = Annotated[str | None, Field(max_length=40, description="The game that is meant.")]
PlayerId = Annotated[int, Field(strict=True, description="The person's id.")]


class NewRoom(Body):
    name: Name
    rules: HouseRules = HouseRules()
    clock: int | None = Field(
        default=None, ge=1, le=MAX_CLOCK_SECONDS, strict=True, description="Seconds for each move."
    )
    fool_defends_first: bool = Field(default=False, description="In a rematch.")


class NewSeat(Body):
    name: Name
    attempt: str | None = Field(
        default=None,
        pattern="^[A-Za-z0-9_-]{22,64}$",
        description="A random secret. A request that repeats it gets the same seat and key.",
    )


class RoomStart(Body):
    level: Level = Field(default="club", description="Of the computers in the empty seats.")


class RoomMove(Body):
    move: MoveText
    ply: Ply
    game: GameId = None


class PlayerToMove(Body):
    player: PlayerId
    seat: Seat


class PlayerToRemove(Body):
    player: PlayerId


class HandOver(Body):
    seat: Seat


class Rematch(Body):
    game: GameId = None


class NewPhrase(Body):
    phrase: Phrase


class LinkToShare(Body):
    link: str = Field(
        max_length=MAX_LINK_LENGTH,
        pattern="^https?://[!-~]+$",
        description="The room's address, as the page sees it.",
    )
