"""Describes the messages of `play` to FastAPI, and sends them."""

import functools
import operator
import types
import typing
from typing import Annotated, Any

import typing_extensions
from fastapi import Response
from pydantic import ConfigDict, Field, with_config
from pydantic_core import to_json

from durak.play import messages


def send(message: object) -> Response:
    """Not checked again on the way out: mypy and the schema test hold it to its type."""
    return Response(to_json(message), media_type="application/json")


@functools.cache
def described(kind: Any) -> Any:
    """The same type for pydantic, which cannot read the standard TypedDict before Python 3.12."""
    if typing.is_typeddict(kind):
        fields = {name: described(field) for name, field in kind.__annotations__.items()}
        twin: Any = typing_extensions.TypedDict(kind.__name__, fields)  # type: ignore[misc]
        twin.__doc__ = kind.__doc__
        return with_config(ConfigDict(extra="allow"))(twin) if kind is messages.Refusal else twin
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is Annotated:
        return Annotated[described(parts[0]), Field(description=parts[1])]
    if origin in (list, dict):
        return origin[tuple(map(described, parts))]
    if origin in (typing.Union, types.UnionType):
        union = functools.reduce(operator.or_, map(described, parts))
        return _tagged("GameEvent", union) if kind == messages.GameEvent else union
    return kind


def _tagged(name: str, union: Any) -> Any:
    return typing_extensions.TypeAliasType(name, Annotated[union, Field(discriminator="type")])


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": described(messages.Refusal), "description": "Refused."},
    503: {"model": described(messages.Refusal), "description": "Send it again after Retry-After."},
}
