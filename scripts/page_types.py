"""Writes the page's types from the API, and its house rules: python -m scripts.page_types"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from durak.device.site.manifest import PAGE
from durak.rules import STANDARD, SWITCHES
from durak.rules.cards import PACKS
from durak.web.app import describe_api

Schema = dict[str, Any]

HEADER = "// Do not edit: `python -m scripts.page_types` writes this from {}.\n"
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}


def files() -> dict[Path, str]:
    return {
        PAGE / "js" / "connection" / "types.d.ts": declarations(describe_api()),
        PAGE / "js" / "house-rules.js": house_rules(),
    }


def house_rules() -> str:
    """Each option with its default, the tables at which each switch matters, and the packs."""
    needs = {name: switch.needs for name, switch in SWITCHES.items()}
    packs = f"export const PACKS = {list(PACKS)};\n"
    constants = _constant("HOUSE_RULES", asdict(STANDARD)), _constant("NEEDS", needs)
    return "\n".join([HEADER.format("`Rules`"), *constants, packs])


def _constant(name: str, values: dict[str, Any]) -> str:
    lines = "".join(f"  {key}: {_literal(value)},\n" for key, value in values.items())
    return f"export const {name} = {{\n{lines}}};\n"


def _literal(value: object) -> str:
    """As Biome would write it."""
    if value and isinstance(value, dict):
        return f"{{ {', '.join(f'{key}: {_literal(each)}' for key, each in value.items())} }}"
    return json.dumps(value)


def declarations(openapi: Schema) -> str:
    schemas = openapi["components"]["schemas"]
    declared = ("\n".join(_declare(*each)) + "\n" for each in schemas.items())
    return "\n".join([HEADER.format("the API"), *declared])


def _declare(name: str, schema: Schema) -> Iterator[str]:
    yield from _comment(schema, "")
    if "oneOf" in schema:
        members = "".join(f"\n  | {_type(member)}" for member in schema["oneOf"])
        yield f"export type {name} ={members};"
        return
    yield f"export interface {name} {{"
    for field, shape in schema["properties"].items():
        yield from _comment(shape, "  ")
        yield f"  {field}{'' if field in schema.get('required', ()) else '?'}: {_type(shape)};"
    if schema.get("additionalProperties"):
        yield "  [detail: string]: unknown;"
    yield "}"


def _comment(schema: Schema, indent: str) -> Iterator[str]:
    if "description" in schema:
        yield f"{indent}/** {schema['description']} */"


def _type(shape: Schema) -> str:
    if not shape:
        return "any"
    match shape:
        case {"$ref": str(path)}:
            return path.rpartition("/")[2]
        case {"anyOf": list(members)}:
            return " | ".join(dict.fromkeys(map(_type, members)))
        case {"const": value}:
            return json.dumps(value)
        case {"enum": list(values)}:
            return " | ".join(map(json.dumps, values))
        case {"items": item}:
            inner = _type(item)
            return f"({inner})[]" if "|" in inner else f"{inner}[]"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
        case {"type": "null"}:
            return "null"
        case {"type": str(kind)}:
            return SCALARS[kind]
    raise ValueError(f"No TypeScript type is known for {shape}.")


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
