"""The analysis board."""

from typing import Annotated, Self

from fastapi import APIRouter, Request, Response
from pydantic import Field, model_validator

from durak.play import analysis, coach_messages
from durak.play.analysis import messages
from durak.rules import FULL_PACK, MAX_SEATS
from durak.web.json_route import JsonRoute
from durak.web.models import Body, HouseRules, MoveText, Ply, Seat
from durak.web.schemas import described, send
from durak.web.services import RequestHost

router = APIRouter(prefix="/api", route_class=JsonRoute)

# A search holds a worker that players at the table wait for too.
MAX_EFFORT = 4
# Room for any proven line to the end of a game.
MAX_MOVES = 200

Count = Annotated[int, Field(strict=True)]
CardList = Annotated[list[MoveText], Field(max_length=len(FULL_PACK))]
Text = Annotated[str, Field(description="A situation's text, or a link to it.")]


class SituationFields(Body):
    """The arguments of `durak.situation`."""

    hand: CardList
    trump: MoveText
    deck_size: Count
    hand_sizes: list[Count] | None = Field(default=None, max_length=MAX_SEATS)
    known: list[CardList] | None = Field(default=None, max_length=MAX_SEATS)
    discard: CardList = Field(default=[], description="Those that are remembered.")
    table: CardList = Field(default=[], examples=[["9s/7s", "7h"]])
    attacker: Seat | None = None
    taking: bool = False
    rules: HouseRules | None = None
    to_move: Seat | None = None
    leader: Seat | None = None
    out: list[Seat] | None = Field(default=None, max_length=MAX_SEATS)


class SituationToOpen(Body):
    text: Text | None = None
    fields: SituationFields | None = None
    record: str | None = Field(default=None, description="Opened as `seat` knew it at `ply`.")
    ply: Ply = 0
    seat: Seat = 0

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.text, self.fields, self.record].count(None) != 2:
            raise ValueError("give one of text, fields and record")
        if self.record is None and (self.ply or self.seat):
            raise ValueError("ply and seat need a record")
        return self


class InSituation(Body):
    text: Text


class SituationMoves(InSituation):
    moves: list[MoveText] = Field(min_length=1, max_length=MAX_MOVES)
    drawn: CardList | None = Field(
        default=None, description="What seat 0 draws face down after the last move. Else by chance."
    )


class AnalysisRequest(InSituation):
    effort: int = Field(
        default=1, ge=1, le=MAX_EFFORT, strict=True, description="Multiplies the search's budget."
    )


@router.post("/situations", response_model=described(messages.Situation))
async def situations(body: SituationToOpen, request: Request) -> Response:
    """Checks a situation, and gives it in standard form. Nothing is stored."""
    if body.fields:
        rules = body.fields.rules and body.fields.rules.chosen()
        return send(analysis.open_fields(dict(body.fields) | {"rules": rules}))
    if body.record is not None:
        return send(
            await analysis.open_record(RequestHost(request), body.record, body.ply, body.seat)
        )
    return send(analysis.open_text(body.text or ""))


@router.post("/situations/moves", response_model=described(messages.SituationSteps))
async def situation_moves(body: SituationMoves, request: Request) -> Response:
    """Plays moves on, each for whoever is to move, and gives the situation after each."""
    return send(await analysis.play_on(RequestHost(request), body.text, body.moves, body.drawn))


@router.post("/analysis", response_model=described(coach_messages.Ranking))
async def ranking(body: AnalysisRequest, request: Request) -> Response:
    """Ranks the moves of the seat to move, whose whole hand must be known."""
    host = RequestHost(request)
    # A deeper search counts as that many requests. The host spends the last of them.
    for _ in range(body.effort - 1):
        host.services.rate_limiter.spend(request.client.host if request.client else "")
    return send(await analysis.ranking(host, body.text, body.effort))


@router.post("/analysis/guess", response_model=described(messages.Guess))
async def guess(body: InSituation, request: Request) -> Response:
    """Deals the hidden cards in one way that fits, and gives the engine's move in that deal."""
    return send(await analysis.guess(RequestHost(request), body.text))
