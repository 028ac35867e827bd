"""A view or a game in a few rows: text for a prompt, and HTML for a notebook."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from .cards import Card, Suit
from .options import STANDARD
from .state import Pair, State

if TYPE_CHECKING:
    from .view import View

SIGNS = {Suit.CLUBS: "♣", Suit.DIAMONDS: "♦", Suit.HEARTS: "♥", Suit.SPADES: "♠"}

# Styles are written on each element, since notebooks keep those and may drop a style sheet.
_CARD = (
    "display:inline-block;box-sizing:border-box;width:32px;height:46px;margin:1px;"
    "padding-top:4px;border:1px solid #888;border-radius:4px;vertical-align:top;"
    "font:600 16px/18px Georgia,serif;text-align:center;"
)
_CELL = "padding:2px 10px;text-align:left;vertical-align:middle;border:0"


class Row(NamedTuple):
    """A card that is None lies face down."""

    label: str
    note: str
    cards: Sequence[Card | Pair | None] = ()


def rows_of(view: "View", state: State | None = None) -> list[Row]:
    """What the seat sees or, given the state, everything."""
    rows = [_seat(view, seat, state) for seat in range(view.rules.seats)]
    if view.to_move is not None:
        rows.append(Row("Table", f"limit {view.limit}", view.table))
    face_up = state.deck[-1:] if state else [view.face_up] if view.face_up else ()
    rows += [
        Row("Trumps", view.trump.name.lower(), face_up),
        Row("Deck", _count(view.deck_size), state.deck if state else ()),
        Row("Discard", _count(len(view.discard) + view.forgotten)),
    ]
    if options := _options(view):
        rows.append(Row("Rules", options))
    return rows


def _seat(view: "View", seat: int, state: State | None) -> Row:
    if state:
        return Row(f"Seat {seat}", _role(view, seat), state.hands[seat])
    if seat == view.seat:
        return Row(f"Seat {seat} (you)", _role(view, seat), view.hand)
    hidden = [None] * (view.hand_sizes[seat] - len(view.known[seat]))
    return Row(f"Seat {seat}", _role(view, seat), [*view.known[seat], *hidden])


def _role(view: "View", seat: int) -> str:
    if seat in view.out:
        return "out"
    if view.to_move is None:
        return "game over"
    roles = {view.attacker: ["attacks"], view.defender: ["takes" if view.taking else "defends"]}
    return ", ".join(roles.get(seat, []) + ["to move"] * (seat == view.to_move))


def _count(cards: int) -> str:
    return f"{cards} card{'s' * (cards != 1)}" if cards else "empty"


def _options(view: "View") -> str:
    pack = [f"{view.rules.pack} cards"] * (view.rules.pack != STANDARD.pack)
    return ", ".join(pack + view.rules.switched_on)


def as_text(rows: Sequence[Row]) -> str:
    labels = max(len(row.label) for row in rows)
    notes = max((len(row.note) for row in rows if row.cards), default=0)
    cards = (" ".join(str(item or "?") for item in row.cards) for row in rows)
    lines = (f"{a:{labels}}  {b:{notes}}  {c}" for (a, b, _), c in zip(rows, cards, strict=True))
    return "\n".join(map(str.rstrip, lines))


def as_html(rows: Sequence[Row]) -> str:
    return f'<table style="border-collapse:collapse">{"".join(map(_html_row, rows))}</table>'


def _html_row(row: Row) -> str:
    label = f'<th style="{_CELL};white-space:nowrap">{row.label}</th>'
    if not row.cards:
        return f'<tr>{label}<td colspan="2" style="{_CELL}">{row.note}</td></tr>'
    note = f'<td style="{_CELL};white-space:nowrap">{row.note}</td>'
    return f'<tr>{label}{note}<td style="{_CELL}">{"".join(map(_drawn, row.cards))}</td></tr>'


def _drawn(item: Card | Pair | None, style: str = "") -> str:
    if isinstance(item, Pair):
        defence = _drawn(item.defence, "margin:9px 0 0 -7px") if item.defence else ""
        pair = "display:inline-block;margin-right:10px;vertical-align:top;white-space:nowrap"
        return f'<span style="{pair}">{_drawn(item.attack)}{defence}</span>'
    if item is None:
        back = "background:#8c1c24;color:#fff;line-height:36px;box-shadow:inset 0 0 0 2px #fff"
        return f'<span title="hidden" style="{_CARD}{back}">?</span>'
    colour = "#c0182b" if item.suit in (Suit.DIAMONDS, Suit.HEARTS) else "#111"
    face = f"{item.rank!s}<br>{SIGNS[item.suit]}"
    style = f"{_CARD}background:#fff;color:{colour};{style}"
    return f'<span title="{item}" style="{style}">{face}</span>'
