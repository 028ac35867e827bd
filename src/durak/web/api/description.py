"""Describes the requests and replies of `play` in JSON Schema, for the OpenAPI description."""

import datetime
import inspect
import json
from collections.abc import Callable
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from durak.play import messages
from durak.play.answers import to_json
from durak.play.fields import Bounds
from durak.play.requests import Operation, fields_of
from durak.rules import SWITCHES, Card, Move, Rules

Schema = dict[str, Any]

# Every named schema that has been referred to.
SCHEMAS: dict[str, Schema] = {}

_PLAIN: dict[object, Schema] = {
    Any: {},
    NoneType: {"type": "null"},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number"},
    str: {"type": "string"},
    bytes: {"type": "string", "format": "base64"},
    datetime.date: {"type": "string", "format": "date"},
    Card: {"type": "string"},
    Move: {"type": "string"},
}
_BOUNDS = {
    "integer": ("minimum", "maximum"),
    "string": ("minLength", "maxLength", "pattern"),
    "array": ("minItems", "maxItems"),
}
# Where a class's own name would say too little, or would be taken already.
_REQUEST_NAMES = {"Rules": "HouseRules"}
_REPLY_NAMES = {"Count": "CardCount"}


def route_options(operation: Operation, reply: object = None) -> dict[str, Any]:
    """The arguments of FastAPI's `add_api_route`. The reply is the use case's, unless given."""
    use_case = operation.use_case
    extra: Schema = {}
    if operation.request:
        body = _content(_request(operation.request, use_case))
        extra["requestBody"] = body | {"required": bool(SCHEMAS[operation.request]["required"])}
    return {
        "methods": [operation.method],
        "name": use_case.__name__,
        "description": inspect.getdoc(use_case),
        "responses": replies(reply or inspect.signature(use_case).return_annotation),
        "openapi_extra": extra,
    }


def replies(reply: object, media_type: str = "application/json") -> dict[int | str, Schema]:
    return {200: _content(_schema(reply, _reply), media_type), **refusals()}


def refusals() -> dict[int | str, Schema]:
    refusal = _content(_reply(messages.Refusal))
    return {
        "4XX": refusal | {"description": "Refused."},
        503: refusal | {"description": "Send it again after Retry-After."},
    }


def _content(schema: Schema, media_type: str = "application/json") -> Schema:
    return {"content": {media_type: {"schema": schema}}}


def _schema(kind: Any, of_class: Callable[[type], Schema]) -> Schema:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if kind == messages.GameEvent:
        events = {get_args(each.__annotations__["type"])[0]: _reply(each) for each in parts}
        mapping = {tag: event["$ref"] for tag, event in events.items()}
        tags = {"propertyName": "type", "mapping": mapping}
        return _named("GameEvent", {"oneOf": list(events.values()), "discriminator": tags})
    if origin is Annotated:
        schema = _schema(parts[0], of_class)
        for note in parts[1:]:
            schema = _bounded(schema, note) if isinstance(note, Bounds) else _told(schema, note)
        return schema
    if origin in (Union, UnionType):
        members = [_schema(str if part in get_args(Move) else part, of_class) for part in parts]
        return {"anyOf": [each for at, each in enumerate(members) if each not in members[:at]]}
    if origin is Literal:
        choice = {"enum": list(parts)} if parts[1:] else {"const": parts[0]}
        return _PLAIN[type(parts[0])] | choice
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(parts[1], of_class)}
    return {"type": "array", "items": _schema(parts[0], of_class)} if origin else of_class(kind)


def _bounded(schema: Schema, bounds: Bounds) -> Schema:
    if "anyOf" in schema:
        return schema | {"anyOf": [_bounded(member, bounds) for member in schema["anyOf"]]}
    keywords = zip(_BOUNDS.get(schema["type"], ()), bounds, strict=False)
    return schema | {keyword: bound for keyword, bound in keywords if bound is not None}


def _told(schema: Schema, text: str | None) -> Schema:
    return schema | {"description": " ".join(text.split())} if text else schema


def _request(name: str, taker: Callable[..., Any]) -> Schema:
    properties, required = {}, []
    for field in fields_of(taker).values():
        properties[field.name] = _schema(field.annotation, _part_of_request)
        if field.default is field.empty:
            required.append(field.name)
        elif field.default is not None:
            default = {"default": json.loads(to_json(field.default))}
            properties[field.name] = properties[field.name] | default
    return _object(name, taker, properties, required=required, additionalProperties=False)


def _part_of_request(kind: type) -> Schema:
    return _request(_REQUEST_NAMES.get(kind.__name__, kind.__name__), kind)


def _reply(kind: type) -> Schema:
    hints = get_type_hints(kind, include_extras=True)
    properties = {name: _schema(hint, _reply) for name, hint in hints.items()}
    details = {"additionalProperties": True} if kind is messages.Refusal else {}
    name = _REPLY_NAMES.get(kind.__name__, kind.__name__)
    return _object(name, kind, properties, required=list(properties), **details)


def _object(name: str, source: object, properties: Schema, **keywords: object) -> Schema:
    text = source.__doc__ if isinstance(source, type) else None
    if source is Rules:
        text = "The seats, the pack and the house rules. What cannot be dealt is refused."
        properties |= {key: _told(properties[key], it.description) for key, it in SWITCHES.items()}
    return _named(name, _told({"type": "object", "properties": properties, **keywords}, text))


def _named(name: str, schema: Schema) -> Schema:
    if SCHEMAS.setdefault(name, schema) != schema:
        raise TypeError(f"Two different bodies are both called {name}.")
    return {"$ref": f"#/components/schemas/{name}"}
