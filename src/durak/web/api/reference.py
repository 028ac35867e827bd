"""The API's docs page, written from its OpenAPI description.

FastAPI's own pages load scripts from another host, which the Content-Security-Policy forbids.
"""

import json
from collections.abc import Iterator
from html import escape
from typing import Any

Schema = dict[str, Any]

STYLE = """\
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 56rem; margin: 0 auto; padding: 1rem; }
h3 { margin-top: 2rem; font-family: ui-monospace, monospace; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; overflow-wrap: anywhere; }
th, td { padding: 0.25rem 0.5rem; border-top: 1px solid #8886; text-align: left; }
"""


def page(openapi: Schema) -> str:
    title = escape(openapi["info"]["title"])
    routes = (
        _route(method, path, operation)
        for path, methods in openapi["paths"].items()
        for method, operation in methods.items()
    )
    models = (_model(name, schema) for name, schema in openapi["components"]["schemas"].items())
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="icons/icon.svg">
<link rel="stylesheet" href="docs.css">
<main>
<h1>{title}</h1>
<p>{escape(openapi["info"]["description"])} For programs: <a href="openapi.json">openapi.json</a>.
<h2>Routes</h2>
{"".join(routes)}
<h2>Bodies</h2>
{"".join(models)}
</main>
</html>
"""


def _route(method: str, path: str, operation: Schema) -> str:
    bodies = {"Takes": operation.get("requestBody"), "Returns": operation["responses"]["200"]}
    shapes = (
        f"{verb} {_type(content['schema'])}. "
        for verb, body in bodies.items()
        if body
        for content in body["content"].values()
    )
    description = escape(operation.get("description", ""))
    return f"<h3>{method.upper()} {escape(path)}</h3><p>{description}<p>{''.join(shapes)}\n"


def _model(name: str, schema: Schema) -> str:
    heading = f'<h3 id="{escape(name)}">{escape(name)}</h3>'
    if "oneOf" in schema:
        return f"{heading}<p>By its type, one of {', '.join(map(_type, schema['oneOf']))}.\n"
    rows = (
        f"<tr><td><code>{escape(field)}</code><td>{_type(shape)}<td>{' '.join(_notes(shape))}"
        for field, shape in schema["properties"].items()
    )
    return (
        f"{heading}<p>{escape(schema.get('description', ''))}"
        f"<table><tr><th>Field<th>Type<th>Notes{''.join(rows)}</table>\n"
    )


def _notes(shape: Schema) -> Iterator[str]:
    yield escape(shape.get("description", ""))
    if "default" in shape:
        yield f"Default: {_literal(shape['default'])}."


def _type(shape: Schema) -> str:
    if "$ref" in shape:
        name = escape(shape["$ref"].rpartition("/")[2])
        return f'<a href="#{name}">{name}</a>'
    if "anyOf" in shape:
        return " or ".join(map(_type, shape["anyOf"]))
    if "const" in shape:
        return _literal(shape["const"])
    if "enum" in shape:
        return " or ".join(map(_literal, shape["enum"]))
    if "items" in shape:
        return f"list of {_type(shape['items'])}"
    return escape(shape.get("type", "anything"))


def _literal(value: object) -> str:
    return f"<code>{escape(json.dumps(value))}</code>"
