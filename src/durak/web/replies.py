"""What the routes return. Cards and moves are in the notation of docs/rules.md."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict


@with_config(ConfigDict(extra="allow"))
class Refusal(TypedDict):
    """Why not: a stable code, an English sentence, and a field for each detail that it names."""

    code: str
    message: str


class Rules(TypedDict):
    transfer: bool
    first_bout_five: bool


class Pair(TypedDict):
    attack: str
    defence: str | None


class Outcome(TypedDict):
    fool: Annotated[int | None, Field(description="Null for a draw.")]
    reason: Literal["cards", "repetition", "resignation"]


class InSight(TypedDict):
    face_up: str | None
    deck_size: int
    discard: list[str]
    table: list[Pair]
    attacker: int
    taking: bool


class View(InSight):
    """All that one seat may know."""

    seat: int
    hand: list[str]
    trump: str
    hand_sizes: list[int]
    known: Annotated[list[list[str]], Field(description="By seat: cards both saw go into it.")]
    limit: int
    rules: Rules
    legal_moves: list[str]
    history: list[str]
    movers: Annotated[list[int], Field(description="The seat that made each move of history.")]
    outcome: Outcome | None
    refusals: Annotated[dict[str, Refusal], Field(description="For each card that cannot go.")]


class Event(TypedDict):
    """One thing that happened. docs/api.md lists the fields of each type."""

    type: Literal[
        "deal",
        "lead",
        "attack",
        "defend",
        "transfer",
        "take",
        "done",
        "pickup",
        "discard",
        "draw",
        "end",
    ]
    seat: NotRequired[int]
    cards: NotRequired[list[str]]
    card: NotRequired[str]
    attack: NotRequired[str]
    count: NotRequired[int]
    hand: NotRequired[list[str]]
    hand_sizes: NotRequired[list[int]]
    face_up: NotRequired[str | None]
    trump: NotRequired[str]
    deck_size: NotRequired[int]
    fool: NotRequired[int | None]
    reason: NotRequired[str]


class GameInfo(TypedDict):
    id: Annotated[str, Field(description="The same throughout a game.")]
    level: str
    scored: bool
    assisted: bool
    commitment: Annotated[str | None, Field(description="SHA-256 of salt, a colon and deal.")]


class Ending(TypedDict):
    """What was hidden until the game ended."""

    hands: list[list[str]]
    record: str
    deal: str | None
    salt: str | None


class Reply(TypedDict):
    token: str
    view: View
    events: list[Event]
    game: GameInfo
    ending: Ending | None


class Frame(InSight):
    """The table after a move, with nothing hidden."""

    move: str | None
    mover: int | None
    events: list[Event]
    hands: list[list[str]]
    to_move: int | None


class Replay(TypedDict):
    record: Annotated[str, Field(description="Written afresh in the standard form.")]
    players: list[str]
    rules: Rules
    trump: str
    deal: str | None
    leader: int
    outcome: Outcome | None
    frames: Annotated[list[Frame], Field(description="The start, then one for each move.")]


class Readiness(TypedDict):
    ready: bool


class Reason(TypedDict):
    code: str
    params: dict[str, Any]
    text: str


class Hint(TypedDict):
    token: Annotated[str, Field(description="The same game, marked as assisted.")]
    game: GameInfo
    move: str
    score: float
    error: float
    proven: bool
    reason: Reason | None


class CardCount(TypedDict):
    unseen_trumps: list[str]
    known: list[str]
    discard: list[str]
    opponent_hand: list[str] | None


class Decision(TypedDict):
    ply: int
    move: str
    best: str
    score: float
    best_score: float
    loss: float
    error: float
    grade: Literal["inaccuracy", "mistake", "blunder"] | None
    proven: bool
    reason: Reason | None


class Split(TypedDict):
    """A half and these four add up to the result."""

    deal: float
    draws: float
    player: float
    opponent: float


class Summary(TypedDict):
    accuracy: float | None
    turning_point: int | None
    result: float | None
    luck: float
    split: Split
    verdict: Reason


class ReviewPiece(TypedDict):
    decisions: list[Decision]
    marks: Annotated[list[list[float]], Field(description="Send these to get the next piece.")]
    total: int
    summary: Annotated[Summary | None, Field(description="Null until the last piece.")]


class PuzzleTable(TypedDict):
    record: str
    view: View
    frames: list[Frame]


class Puzzle(PuzzleTable):
    difficulty: str


class PuzzleStep(PuzzleTable):
    correct: bool
    solved: bool
    better: str | None
