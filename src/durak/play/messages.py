"""The replies that show a game. Cards and moves are in the notation of docs/rules.md.

The API's description and the page's types are made from these, with each annotation's text.
"""

from typing import Annotated, Literal, TypedDict

from ..players import ladder
from ..rules import Rules

Level = ladder.Level
EndReason = Literal["cards", "repetition", "resignation"]
Shown = Annotated[str | None, "The last seat's card that names trumps, if the deal left no deck."]


class Refusal(TypedDict):
    """Why not: a stable code, an English sentence, and a field for each detail that it names."""

    code: str
    message: str


class Pair(TypedDict):
    attack: str
    defence: str | None


class Outcome(TypedDict):
    fool: Annotated[int | None, "Null for a draw. With teams, the lowest fool that holds cards."]
    fools: Annotated[list[int], "Every fool; none for a draw."]
    drawn: Annotated[list[int], "The seats that share a draw; none if there is a fool."]
    reason: EndReason
    epaulettes: Annotated[int, "Unbeaten attacks of the lowest rank that a fool took at the end."]
    epaulettes_on: Annotated[int | None, "The seat that took them. Null if there are none."]


class InSight(TypedDict):
    face_up: str | None
    deck_size: int
    discard: list[str]
    table: list[Pair]
    attacker: int
    defender: int
    to_move: Annotated[int | None, "Null once the game is over."]
    taking: bool
    trump_shown: Annotated[bool, "Whether a trump has been shown to transfer in this bout."]
    out: Annotated[list[int], "The seats that have gone out, in that order."]


class Seen(InSight):
    hand: list[str]
    trump: str
    shown: Shown
    hand_sizes: list[int]
    known: Annotated[list[list[str]], "By seat: cards that everyone has seen in that hand."]
    limit: int
    rules: Rules
    legal_moves: list[str]
    history: list[str]
    movers: Annotated[list[int], "The seat that made each move of history."]
    outcome: Outcome | None
    refusals: Annotated[dict[str, Refusal], "By card, for each that is in no legal move."]
    move_refusals: Annotated[
        dict[str, Refusal], "By move, for take, done and each one-card move that is not legal."
    ]


class View(Seen):
    """All that one seat may know."""

    seat: int


class PublicView(Seen):
    """What everyone at the table can see, so it has no hand and no moves."""

    seat: None


class DealEvent(TypedDict):
    type: Literal["deal"]
    hand: list[str]
    hand_sizes: list[int]
    face_up: str | None
    trump: str
    shown: Shown
    deck_size: int


class LeadEvent(TypedDict):
    type: Literal["lead"]
    seat: int
    reason: Literal["lowest_trump", "lowest_card", "chosen", "position"]


class AttackEvent(TypedDict):
    type: Literal["attack"]
    seat: int
    cards: list[str]


class DefendEvent(TypedDict):
    type: Literal["defend"]
    seat: int
    card: str
    attack: str


class TransferEvent(TypedDict):
    type: Literal["transfer"]
    seat: int
    cards: list[str]


class ShowEvent(TypedDict):
    """A transfer by showing a trump, which stays in the hand."""

    type: Literal["show"]
    seat: int
    card: str


class TakeEvent(TypedDict):
    type: Literal["take"]
    seat: int


class DoneEvent(TypedDict):
    type: Literal["done"]
    seat: int
    ends_bout: Annotated[bool, "False for a pass, after which another seat is asked."]


class PickupEvent(TypedDict):
    type: Literal["pickup"]
    seat: int
    cards: list[str]


class DiscardEvent(TypedDict):
    type: Literal["discard"]
    cards: list[str]


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: int
    count: int
    cards: Annotated[list[str], "Those of them that the viewer sees."]


class OutEvent(TypedDict):
    type: Literal["out"]
    seat: int


class EndEvent(Outcome):
    type: Literal["end"]


GameEvent = (
    DealEvent
    | LeadEvent
    | AttackEvent
    | DefendEvent
    | TransferEvent
    | ShowEvent
    | TakeEvent
    | DoneEvent
    | PickupEvent
    | DiscardEvent
    | DrawEvent
    | OutEvent
    | EndEvent
)


class GameInfo(TypedDict):
    id: Annotated[str, "The same throughout a game."]
    level: str
    scored: bool
    assisted: bool
    commitment: Annotated[str | None, "SHA-256 of salt, a colon and deal."]
    daily: Annotated[str | None, "The date, for a deal of the day."]
    can_undo: Annotated[bool, "Whether the player has made a move that had an alternative."]


class Ending(TypedDict):
    """What was hidden until the game ended."""

    hands: list[list[str]]
    record: str
    deal: str | None
    salt: str | None


class Reply(TypedDict):
    token: str
    view: View
    events: list[GameEvent]
    game: GameInfo
    ending: Ending | None


class Frame(InSight):
    """The table after a move, with nothing hidden."""

    move: str | None
    mover: int | None
    events: list[GameEvent]
    hands: list[list[str]]


class Replay(TypedDict):
    record: Annotated[str, "Written afresh in the standard form."]
    players: list[str]
    rules: Rules
    trump: str
    shown: Shown
    deal: str | None
    leader: int
    outcome: Outcome | None
    frames: Annotated[list[Frame], "The start, then one for each move."]


class Readiness(TypedDict):
    ready: bool
