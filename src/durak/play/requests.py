"""Reads a JSON body as the arguments of a use case.

A use case's signature is its request: each parameter after the `/` is a field, with its type, its
bounds and its default. A refusal names the field but never repeats its value, which may be a token.
"""

import binascii
import datetime
import functools
import inspect
import itertools
import json
import re
import sys
from collections.abc import Callable
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from ..rules import DurakError, quote
from .fields import Bounds

MAX_NESTING = 8

_ALL_BUT_BRACKETS = r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++'
_SCALARS = {bool: "true or false", int: "a whole number", str: "text"}
_FROM_TEXT: dict[type, tuple[Callable[[str], object], str]] = {
    bytes: (binascii.a2b_base64, "text in base64"),
    datetime.date: (datetime.date.fromisoformat, "a date, such as 2027-01-31"),
}


class Operation(NamedTuple):
    """`request` is the name of its body in the API's description. With none, it reads no body."""

    use_case: Callable[..., Any]
    request: str | None = None
    method: str = "POST"

    def arguments(self, body: bytes) -> dict[str, Any]:
        if not self.request:
            return {}
        given = _parsed(body) if body else None
        return _arguments(self.use_case, {} if given is None else given, "")


class NotTextError(DurakError):
    """A body whose bytes are not Unicode."""


def wrong_request(problem: str, path: str = "") -> DurakError:
    where = f"The field {quote(path)}" if path else "The request's body"
    return DurakError("bad_request", f"{where} {problem}.")


@functools.cache
def fields_of(taker: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """Those of a use case, or of a dataclass."""
    parameters = inspect.signature(taker).parameters.values()
    return {each.name: each for each in parameters if each.kind != each.POSITIONAL_ONLY}


def _parsed(body: bytes) -> object:
    try:
        text = body.decode(json.detect_encoding(body), "surrogatepass")
    except UnicodeDecodeError:
        raise NotTextError("bad_request", "The request's body is not text in UTF-8.") from None
    _check_nesting(text)
    try:
        return json.loads(text, parse_float=_number)
    except ValueError as error:
        cause = error if isinstance(error, json.JSONDecodeError) else "a number is too long"
        raise wrong_request(f"is not JSON: {cause}") from None


def _number(text: str) -> float:
    """Some languages write even a whole number with a point."""
    return int(number) if (number := float(text)).is_integer() else number


def _check_nesting(text: str) -> None:
    """Before the text is parsed, since the parser goes one call deeper for each level."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    steps = (1 if bracket in "[{" else -1 for bracket in re.sub(_ALL_BUT_BRACKETS, "", text))
    if any(depth > MAX_NESTING for depth in itertools.accumulate(steps)):
        message = f"A request may nest at most {MAX_NESTING} levels deep."
        raise DurakError("too_deep", message, {"limit": MAX_NESTING})


def _arguments(taker: Callable[..., Any], given: object, path: str) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise wrong_request("must be an object", path)
    fields, prefix = fields_of(taker), path and f"{path}."
    # A misspelt field must not quietly start a different game.
    for name in given:
        if name not in fields:
            raise wrong_request(f"is unknown. The fields are {', '.join(fields)}", prefix + name)
    for name, field in fields.items():
        if field.default is field.empty and name not in given:
            raise wrong_request("is missing", prefix + name)
    return {name: _read(fields[name].annotation, given[name], prefix + name) for name in given}


def _read(kind: Any, value: object, path: str) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        read = _read(parts[0], value, path)
        for bounds in parts[1:]:
            if isinstance(bounds, Bounds) and read is not None:
                _check_bounds(bounds, read, path)
        return read
    if origin in (Union, UnionType):
        # The only union that a request has is `X | None`.
        return None if value is None else _read(parts[0], value, path)
    if origin is Literal:
        if type(value) is not type(parts[0]) or value not in parts:
            raise wrong_request(f"must be one of {', '.join(map(json.dumps, parts))}", path)
        return value
    if origin:
        if not isinstance(value, list):
            raise wrong_request("must be a list", path)
        return [_read(parts[0], item, f"{path}[{at}]") for at, item in enumerate(value)]
    return _read_single(kind, value, path)


def _read_single(kind: type, value: Any, path: str) -> object:
    if kind in _SCALARS:
        if type(value) is not kind:
            raise wrong_request(f"must be {_SCALARS[kind]}", path)
        return value
    if kind is float:
        if type(value) not in (int, float) or not abs(value) <= sys.float_info.max:
            raise wrong_request("must be a finite number", path)
        return float(value)
    if kind in _FROM_TEXT:
        parse, expected = _FROM_TEXT[kind]
        try:
            return parse(value)
        except (TypeError, ValueError):
            raise wrong_request(f"must be {expected}", path) from None
    return kind(**_arguments(kind, value, path))


def _check_bounds(bounds: Bounds, value: int | str | list[object], path: str) -> None:
    if isinstance(value, int):
        size, must = value, "must be"
    else:
        size, must = len(value), "must have a length of"
    if bounds.least is not None and size < bounds.least:
        raise wrong_request(f"{must} at least {bounds.least}", path)
    if bounds.most is not None and size > bounds.most:
        raise wrong_request(f"{must} at most {bounds.most}", path)
    if isinstance(value, str):
        if any("\ud800" <= letter <= "\udfff" for letter in value):
            raise wrong_request("is not valid Unicode", path)
        if bounds.pattern and not re.fullmatch(bounds.pattern, value):
            raise wrong_request(f"must match {bounds.pattern}", path)
