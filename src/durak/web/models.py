"""What the routes take. Each is checked in full before a route sees it."""

import datetime
from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, model_validator

from durak.play.messages import Level
from durak.rules import Rules

MAX_NAME_LENGTH = 40
# Far more than any proof has.
MAX_LINE_MOVES = 1000

Seat = Literal[0, 1, 2, 3, 4, 5]
Token = Annotated[str, Field(description="From the last reply.")]
MoveText = Annotated[str, Field(max_length=40, examples=["7s", "9s/7s", "take"])]
Ply = Annotated[int, Field(ge=0, strict=True, description="A number of moves from the start.")]
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH)]
Number = Annotated[float, Field(allow_inf_nan=False)]


class Body(BaseModel):
    # A misspelt field must not quietly start a different game.
    model_config = ConfigDict(extra="forbid")


class HouseRules(Body):
    """A combination that cannot be dealt is refused with its reason."""

    transfer: bool = False
    first_bout_five: bool = False
    seats: int = Field(default=2, strict=True, description="2 to 6.")
    pack: int = Field(default=36, strict=True, description="24, 36 or 52.")
    first_bout_no_transfer: bool = False
    neighbours_only: bool = False
    teams: bool = Field(default=False, description="Seats 0 and 2 against 1 and 3.")

    def chosen(self) -> Rules:
        return Rules(**dict(self))


class NewGame(Body):
    level: Level | Literal["bot"] = Field(
        default="club", description="`bot` is the one that the server was started with."
    )
    rules: HouseRules = Field(default=HouseRules(), description="A record brings its own.")
    leader: Seat | None = Field(
        default=None, description="Who attacks first in a deal, in place of the lowest trump."
    )
    last_fool: Seat | None = Field(
        default=None, description="The fool of the game before, who then defends first."
    )
    start: str | None = Field(
        default=None,
        description="A deal, a position or a record, for a practice game that is never scored.",
        examples=["7s | 8s 9c | 6h | h | 0"],
    )
    ply: Ply | None = Field(default=None, description="Keep only so many of a record's moves.")
    seat: Seat = Field(default=0, description="The player's seat in a practice game.")
    names: list[Name] | None = Field(default=None, description="One for each seat, for the record.")

    @model_validator(mode="after")
    def _scored_games_start_plainly(self) -> Self:
        if self.start is None and (self.seat or self.ply is not None):
            raise ValueError("seat and ply need a start")
        if self.last_fool is not None and (self.start is not None or self.leader is not None):
            raise ValueError("last_fool goes with neither start nor leader")
        return self


class InGame(Body):
    token: Token


class Undo(InGame):
    to_choice: bool = Field(
        default=False, description="Go back to the player's last move that had an alternative."
    )


class CountRequest(InGame):
    ply: Ply | None = Field(default=None, description="Count as it stood after so many moves.")


class NewMove(InGame):
    move: MoveText


class RecordToReplay(Body):
    record: str | None = None
    file: Base64Bytes | None = Field(default=None, description="A record's file, in base64.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.record is None) == (self.file is None):
            raise ValueError("give either record or file")
        return self


class ReviewRequest(Body):
    record: str
    seat: Seat = 0
    marks: list[tuple[Number, Number, Number]] = Field(
        default=[], description="From the last piece; empty for the first."
    )
    stood_in_plies: list[Ply] = Field(
        default=[],
        description="The seat's moves that Club made in the player's place. They are left out.",
    )


class MoveInRecord(Body):
    record: str
    move: MoveText


class Retry(MoveInRecord):
    ply: Ply


class PlyOfRecord(Body):
    record: str
    ply: Ply


class LineRequest(PlyOfRecord):
    moves: list[MoveText] = Field(max_length=MAX_LINE_MOVES)


class PuzzleRequest(Body):
    date: datetime.date | None = Field(default=None, description="Asks for that day's puzzle.")
    difficulty: Literal["easy", "medium", "hard"] | None = None
    number: int = Field(default=0, ge=0, le=2**53, description="Which one of that difficulty.")
    rules: HouseRules = HouseRules()

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.date is None) == (self.difficulty is None):
            raise ValueError("give either date or difficulty")
        return self
