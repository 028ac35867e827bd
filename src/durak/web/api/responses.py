"""A body in and an answer out. Every refusal leaves as a code, a sentence and its details."""

import re
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from durak.play.answers import FAULT, Answer, refusal
from durak.play.requests import Operation, wrong_request
from durak.rules import DurakError

_FORESEEN = DurakError, RequestValidationError, HTTPException, ClientDisconnect
_JSON = re.compile(r"\s*application/(?:[^;]*\+)?json\s*(?:;|$)", re.IGNORECASE)


async def body_for(operation: Operation, request: Request) -> bytes:
    body = await request.body() if operation.request else b""
    if body and not _JSON.match(request.headers.get("content-type", "")):
        raise wrong_request("needs the header Content-Type: application/json")
    return body


def respond(answer: Answer) -> Response:
    response = Response(answer.body, answer.status, media_type="application/json")
    if answer.retry_after is not None:
        response.headers["Retry-After"] = str(answer.retry_after)
    if answer.status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def refuse(error: DurakError) -> Response:
    return respond(refusal(error))


def answer_errors(app: FastAPI) -> None:
    for kind in *_FORESEEN, Exception:
        app.add_exception_handler(kind, answer_error)


def is_foreseen(error: Exception) -> bool:
    """Any other is a fault, which is answered and also logged."""
    return isinstance(error, _FORESEEN)


async def answer_error(request: Request, error: Exception) -> Response:
    match error:
        case DurakError():
            return refuse(error)
        case RequestValidationError():
            first = error.errors()[0]
            return refuse(wrong_request(f"is wrong: {first['msg']}", first["loc"][-1]))
        case ClientDisconnect():
            # Nobody will read it, but it is no fault to log.
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        case HTTPException():
            code = HTTPStatus(error.status_code).name.lower()
            response = refuse(DurakError(code, f"{error.detail}."))
            response.status_code = error.status_code
            response.headers.update(error.headers or {})
            return response
    return respond(FAULT)
