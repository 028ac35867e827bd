"""What a room answers. Every time is in seconds on the rooms' clock."""

from typing import Annotated, Literal, TypedDict

from ...rules import Rules
from ..fields import Bounds
from ..messages import Ending, GameEvent, Level, View

GameId = Annotated[str | None, Bounds(most=40), "The game that is meant."]
PlayerId = Annotated[int, "The person's id."]
Phrase = Literal[
    "hello", "good_luck", "well_played", "oops", "thanks", "your_turn", "good_game", "one_more"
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
]


class Notice(TypedDict):
    """Something that happened to a person, other than a move."""

    type: NoticeType
    seat: int
    name: str
    phrase: Phrase | None


class Seated(TypedDict):
    """A person or a computer."""

    id: Annotated[int | None, "A person's number, which follows them from seat to seat."]
    name: Annotated[str | None, "Null for a computer."]
    level: Annotated[Level | None, "The computer that plays this seat now, if one does."]
    connected: bool
    away: Annotated[Absence | None, "Why a computer holds this person's seat."]
    hand_over_at: Annotated[float | None, "From when the others may stop waiting for this seat."]
    rematch: Annotated[bool, "Whether this person has asked for a rematch."]
    fools: Annotated[int, "The games in this room that the seat has lost."]
    epaulettes: Annotated[int, "The epaulettes that it was given in them."]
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


class RoomState(TypedDict):
    """A room as one seat sees it, or as someone who has only the link does."""

    room: str
    update: Annotated[int, "The number of the update that left the room so."]
    phase: Literal["lobby", "playing", "over"]
    rules: Rules
    clock: Annotated[int | None, "Seconds for each move."]
    fool_defends_first: bool
    host: Annotated[int, "The host's seat."]
    players: Annotated[list[Seated | None], "By seat. Null is an empty seat in the lobby."]
    seat: Annotated[int | None, "The key's seat. Null without a key."]
    game: RoomGame | None
    view: Annotated[View | None, "Null without a key, and before the deal."]
    ending: Annotated[Ending | None, "Null without a key, and until the game is over."]
    stood_in_plies: Annotated[
        list[int] | None, "The seat's moves in this game that Club chose, without forced passes."
    ]
    games_played: Annotated[list[int], "The latest games in which the seat's person made a move."]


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
    key: Annotated[str, "The seat's secret, for Authorization: Bearer KEY."]
    seat: int


class Invitation(TypedDict):
    link: str
    reach: Literal["this_machine", "network", "as_given"]
    qr: Annotated[list[str], "The link's QR code: rows of 1 for dark and 0 for light, no border."]
