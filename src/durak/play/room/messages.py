"""What a room answers. Every time is in seconds on the rooms' clock."""

from typing import Annotated, Literal, TypedDict

from ...rules import Rules
from ..fields import Bounds
from ..messages import Ending, GameEvent, Level, Outcome, PublicView, Refusal, View

MAX_CLOCK_SECONDS = 600

GameId = Annotated[str | None, Bounds(most=40), "The game that is meant."]
PlayerId = Annotated[int, "The person's id."]
Clock = Annotated[int | None, Bounds(1, MAX_CLOCK_SECONDS), "Seconds for each move."]
FoolDefendsFirst = Annotated[bool, "In a rematch."]
Attempt = Annotated[
    str | None,
    Bounds(pattern="^[A-Za-z0-9_-]{22,64}$"),
    "A random secret. A request that repeats it gets the same key.",
]
Face = Literal["lad", "beauty", "merchant", "girl", "sailor", "granny", "grandad", "pilot"]
Phrase = Literal[
    "hello",
    "good_luck",
    "well_played",
    "oops",
    "thanks",
    "your_turn",
    "good_game",
    "one_more",
    "take_them",
    "beat_that",
    "is_that_all",
    "epaulettes",
]
Absence = Literal["left", "timeouts", "handed_over"]
NoticeType = Literal[
    "sat",
    "moved",
    "removed",
    "left",
    "host",
    "lost",
    "connected",
    "timeout",
    "away",
    "returned",
    "phrase",
    "rematch",
    "gave_up",
    "reseated",
    "setup",
    "face",
    "code",
    "claimed",
    "refused",
    "device",
    "closed",
]


class Notice(TypedDict):
    """Something that happened to a person, other than a move."""

    type: NoticeType
    seat: Annotated[int | None, "Null for someone who has none."]
    player: PlayerId
    name: str
    phrase: Phrase | None


class Member(TypedDict):
    """A person who has no seat in this game."""

    id: int
    name: str
    face: Face | None
    connected: bool
    away: Absence | None
    rematch: Annotated[bool, "Whether this person has asked to play the next game."]


class Seated(TypedDict):
    """A person or a computer."""

    id: Annotated[int | None, "A person's number, which follows them from seat to seat."]
    name: Annotated[str | None, "Null for a computer."]
    face: Face | None
    level: Annotated[Level | None, "The computer that plays this seat now, if one does."]
    connected: bool
    away: Annotated[Absence | None, "Why a computer holds this person's seat."]
    gave_up: Annotated[bool, "Whether the person has given this game up."]
    removed: Annotated[bool, "Whether the host has removed the person since the game ended."]
    hand_over_at: Annotated[float | None, "From when the others may stop waiting for this seat."]
    rematch: Annotated[bool, "Whether this person has asked for a rematch."]
    fools: Annotated[int, "The games in this room that the person or computer has lost."]
    epaulettes: Annotated[int, "The epaulettes that they were given in them."]
    computer_moves: Annotated[int, "The moves of this game that Club has made for the person."]
    took_part: Annotated[
        bool | None, "Whether a person made a move of their own here. Null until the game is over."
    ]


class RoomGame(TypedDict):
    id: Annotated[str, "The same throughout a game, and new at a rematch."]
    number: Annotated[int, "1 for the room's first game."]
    commitment: Annotated[str, "SHA-256 of salt, a colon and deal."]
    ply: Annotated[int, "The length of the history."]
    deadline: Annotated[float | None, "When the clock runs out for the person to move."]


class Asking(TypedDict):
    """What a seat may answer before it is asked to add, and what it has answered."""

    round: Annotated[int | None, "The ply at which the asking began. Null if it has not."]
    playable: Annotated[list[str], "The cards that could be added to the table as it is."]
    refusals: Annotated[dict[str, Refusal], "Why each other card of the hand could not."]
    cards: list[str]
    done: bool


class NextGame(TypedDict):
    """What will be dealt, as things stand."""

    rules: Rules
    clock: int | None
    fool_defends_first: bool
    level: Level
    seats: Annotated[list[int | None], "Each person's id. Null is a computer."]


class OpenClaim(TypedDict):
    player: PlayerId
    number: Annotated[str, "Four digits, which the claimant is shown too."]
    until: float


class RoomState(TypedDict):
    """A room as one person sees it, or as someone who has only the link does."""

    room: str
    update: Annotated[int, "The number of the update that left the room so."]
    phase: Literal["lobby", "playing", "over"]
    rules: Rules
    clock: Annotated[int | None, "Seconds for each move."]
    fool_defends_first: bool
    host: Annotated[int | None, "The host's seat. Null while they have none."]
    host_id: int
    players: Annotated[list[Seated | None], "By seat. Null is an empty seat in the lobby."]
    waiting: Annotated[list[Member], "Those without a seat, from the longest wait."]
    next: Annotated[NextGame | None, "Null while a game is being played."]
    seat: Annotated[int | None, "The key's seat. Null without a key, or without a seat."]
    player: Annotated[int | None, "The id of the key's person."]
    game: RoomGame | None
    view: Annotated[View | PublicView | None, "Null without a key, and before the deal."]
    asking: Annotated[Asking | None, "Null unless the seat is still to be asked, at three or more."]
    ending: Annotated[Ending | None, "Null without a key, and until the game is over."]
    stood_in_plies: Annotated[
        list[int] | None, "The seat's moves in this game that Club chose, without forced passes."
    ]
    others_stood_in: Annotated[list[int], "The same for the other seats, once there is an ending."]
    games_played: Annotated[list[int], "The latest games in which the key's person made a move."]
    claims: Annotated[list[OpenClaim], "Those that the key's person may answer."]
    take_over_at: Annotated[float | None, "From when the key's person may become the host."]


class RoomUpdate(RoomState):
    """One message of a stream: what happened, and the room after it."""

    events: list[GameEvent]
    notices: list[Notice]
    continues: Annotated[bool, "False if the stream starts afresh here: draw the room as it is."]


class FinishedGame(TypedDict):
    ended_at: Annotated[float | None, "In Unix time. Null if the server did not note it."]
    room: Annotated[RoomState, "As it was when the game ended."]


class FinishedGames(TypedDict):
    """What a room holds for one person, also once it has closed."""

    games: Annotated[list[FinishedGame], "Those in which the person made a move, oldest first."]
    unfinished: Annotated[bool, "Whether a game that the person has moved in is still going on."]
    closed: Annotated[bool, "If so, there will be no more."]


class Admission(TypedDict):
    room: str
    key: Annotated[str, "The person's secret, for Authorization: Bearer KEY."]
    seat: Annotated[int | None, "Null until the person is dealt in."]


class SeatCode(TypedDict):
    code: str
    seconds: Annotated[int, "How long it can be used, once."]


class MadeClaim(TypedDict):
    key: Annotated[str, "It works once the claim is approved."]
    number: Annotated[str, "Four digits, which whoever answers is shown too."]


class Standing(TypedDict):
    id: int
    name: str
    games: Annotated[int, "The finished games in which the person made a move of their own."]
    fools: int
    epaulettes: int


class PastGame(TypedDict):
    number: int
    ended_at: Annotated[float | None, "In Unix time. Null if the server did not note it."]
    rules: Rules
    names: Annotated[list[str | None], "By seat. Null where a computer played throughout."]
    outcome: Outcome


class Standings(TypedDict):
    standings: Annotated[list[Standing], "Those who are the fool least often come first."]
    games: Annotated[list[PastGame], "The table's latest games, newest first."]


class Invitation(TypedDict):
    link: str
    reach: Literal["this_machine", "network", "as_given"]
    qr: Annotated[list[str], "The link's QR code: rows of 1 for dark and 0 for light, no border."]
