"""A reply or a refusal as it is sent: a status, and JSON."""

import json
from typing import Any, NamedTuple

from ..rules import DurakError, Rules
from .requests import NotTextError, fields_of

# Any other code is for bad input: 422.
_CODES = {
    401: "key_needed",
    403: "bad_code bad_key host_only removed seat_moved",
    404: "no_such_game no_such_room not_found",
    409: """already_out claim_pending game_not_over game_over game_too_long last_player newer_game
        no_such_claim no_such_player not_awaited not_seated not_started not_your_turn
        nothing_to_take_back room_full room_started stale_move still_connected too_soon""",
    410: "bot_gone game_gone room_damaged room_expired",
    413: "too_large",
    429: "too_many_phrases too_many_requests too_many_rooms too_many_streams",
    500: "bot_died bot_illegal bot_raised bot_timed_out engine_broken server_fault",
    503: "busy engine_failed engine_warming rooms_unavailable server_full",
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}


class Answer(NamedTuple):
    """With `retry_after`, the same request will succeed after so many seconds."""

    status: int
    body: str
    retry_after: int | None = None


def _plain(value: Any) -> object:
    """A message may hold the rules, and what the coach returns."""
    if isinstance(value, Rules):
        return {name: getattr(value, name) for name in fields_of(Rules)}
    return value.to_dict()


# Escaped to ASCII: a refusal may quote input that is not valid Unicode, and some readers of a
# stream split lines wherever Unicode does.
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_plain).encode


def reply(message: object) -> Answer:
    return Answer(200, to_json(message))


def refusal(error: DurakError) -> Answer:
    status = 400 if isinstance(error, NotTextError) else _STATUSES.get(error.code, 422)
    body = to_json({**error.details, "code": error.code, "message": error.message})
    return Answer(status, body, error.details["seconds"] if status in (429, 503) else None)


FAULT = refusal(DurakError("server_fault", "Durak has a fault. Nothing was changed."))
