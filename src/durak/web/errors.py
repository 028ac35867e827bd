"""Every refusal leaves the server as a stable code, a sentence, and the details it names."""

import json
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from durak.rules import DurakError, quote

# Any other DurakError is bad input: 422.
_STATUSES = {
    "bad_key": 403,
    "host_only": 403,
    "removed": 403,
    "no_such_game": 404,
    "no_such_room": 404,
    "already_out": 409,
    "game_not_over": 409,
    "game_over": 409,
    "game_too_long": 409,
    "newer_game": 409,
    "no_such_player": 409,
    "not_awaited": 409,
    "not_started": 409,
    "not_your_turn": 409,
    "nothing_to_take_back": 409,
    "room_full": 409,
    "room_started": 409,
    "stale_move": 409,
    "too_soon": 409,
    "bot_gone": 410,
    "game_gone": 410,
    "room_damaged": 410,
    "room_expired": 410,
    "too_many_phrases": 429,
    "too_many_rooms": 429,
    "too_many_streams": 429,
    "rooms_unavailable": 503,
    "server_full": 503,
}


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str, /, **details: Any) -> None:
        super().__init__(message)
        self.status = status
        self.body = {**details, "code": code, "message": message}
        self.headers: dict[str, str] = {}

    def response(self) -> Response:
        # Escaped to ASCII, because details quote input that need not be valid Unicode.
        return Response(json.dumps(self.body), self.status, self.headers, "application/json")


class TryLater(ApiError):
    """The same request will succeed after a wait."""

    def __init__(self, status: int, code: str, message: str, seconds: int) -> None:
        super().__init__(status, code, message)
        self.headers["Retry-After"] = str(seconds)


def _from_rules(error: DurakError) -> ApiError:
    refusal = ApiError(_STATUSES.get(error.code, 422), error.code, error.message, **error.details)
    if refusal.status in (429, 503):
        refusal.headers["Retry-After"] = str(error.details["seconds"])
    return refusal


def _from_validation(error: RequestValidationError) -> ApiError:
    """Names the field but never repeats its value, which may be a token."""
    first = error.errors()[0]
    path = ".".join(part for part in first["loc"][1:] if isinstance(part, str))
    where = f"The field {quote(path)}" if path else "The request's body"
    problem = first["msg"].removeprefix("Value error, ")
    return ApiError(422, "bad_request", f"{where} is wrong: {problem}.")


def _from_http(error: HTTPException) -> ApiError:
    code = HTTPStatus(error.status_code).name.lower()
    refusal = ApiError(error.status_code, code, f"{error.detail}.")
    refusal.headers.update(error.headers or {})
    return refusal


def _as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case DurakError():
            return _from_rules(error)
        case RequestValidationError():
            return _from_validation(error)
        case ClientDisconnect():
            # Nobody will read it, but it is no fault to log.
            return ApiError(400, "bad_request", "The client has gone.")
        case HTTPException():
            return _from_http(error)
    return ApiError(500, "server_fault", "The server has a fault. Nothing was changed.")


def answer_errors(app: FastAPI) -> None:
    async def answer(request: Request, error: Exception) -> Response:
        return _as_api_error(error).response()

    for kind in ApiError, DurakError, RequestValidationError, HTTPException, ClientDisconnect:
        app.add_exception_handler(kind, answer)
    app.add_exception_handler(Exception, answer)
