"""Joins the page's ES modules into one script, since each request costs more than its bytes.

A module becomes a function that returns its exports, and js/loader.js calls those functions. This
takes no parser because the modules keep to a few forms of `import` and `export`, each at the start
of a line, where the formatter puts them. Any other form is refused.
"""

import graphlib
import json
import posixpath
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

LOADER = "js/loader.js"

_COMMENT = re.compile(r"^[ \t]*(?:/\*.*?\*/|//[^\n]*)\n?|/\*\* @[^\n]*?\*/", re.M | re.S)
_NAMES = r"\{(?P<names>[\w$,\s]*)\}"
_IMPORT = re.compile(rf'^import (?:{_NAMES} from )?"(?P<source>\.[^"]+)";', re.M)
_EXPORT_LIST = re.compile(rf'^export {_NAMES}(?: from "(?P<source>\.[^"]+)")?;', re.M)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
_EXPORT_DEFAULT = re.compile(r"^export default (?=[{\[])", re.M)
_DYNAMIC_IMPORT = re.compile(r"(?<![\w$.])import\(")
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*|^.*\bimport\.meta\b.*", re.M)


class ModuleError(Exception):
    """A module that cannot be joined to the others."""


class Module(NamedTuple):
    imports: list[str]
    function: str


def without_comments(source: str) -> str:
    """For scripts and style sheets. Only comments that cannot be part of a string are removed."""
    return _COMMENT.sub("", source)


def _renamings(names: str | None) -> list[tuple[str, str]]:
    """`a, b as c` gives (a, a) and (b, c)."""
    entries = (entry.split() for entry in (names or "").split(","))
    return [(words[0], words[-1]) for words in entries if words]


def _property(key: str, value: str) -> str:
    return key if key == value else f"{key}:{value}"


def translate(path: str, source: str) -> Module:
    imports: list[str] = []
    exports: list[str] = []

    def require(relative: str) -> str:
        imports.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
        return f"$require({json.dumps(imports[-1])})"

    def on_import(found: re.Match[str]) -> str:
        names = ",".join(_property(*pair) for pair in _renamings(found["names"]))
        return f"const{{{names}}}={require(found['source'])};"

    def on_export_list(found: re.Match[str]) -> str:
        module = require(found["source"]) if found["source"] else ""
        for inner, outer in _renamings(found["names"]):
            exports.append(_property(outer, f"{module}.{inner}" if module else inner))
        return f"{module};"

    def on_export(found: re.Match[str]) -> str:
        exports.append(found[1])
        return ""

    def on_export_default(_: re.Match[str]) -> str:
        exports.append("default:$default")
        return "const $default="

    code = _IMPORT.sub(on_import, without_comments(source))
    code = _EXPORT_LIST.sub(on_export_list, code)
    code = _EXPORT.sub(on_export, code)
    code = _EXPORT_DEFAULT.sub(on_export_default, code)
    if other := _OTHER_FORM.search(code):
        raise ModuleError(f"{path} has a form that the page cannot load: {other[0].strip()}")
    if path != LOADER:
        code = _DYNAMIC_IMPORT.sub("$import(", code)
    return Module(imports, f"($require,$import)=>{{\n{code}\nreturn{{{','.join(exports)}}}}}")


def with_imports(roots: Iterable[str], read: Callable[[str], str]) -> dict[str, Module]:
    """These modules and all that they import statically, by path."""
    modules: dict[str, Module] = {}
    unread = [(root, "The page") for root in roots]
    while unread:
        path, importer = unread.pop()
        if path not in modules:
            try:
                modules[path] = translate(path, read(path))
            except KeyError:
                raise ModuleError(f"{importer} imports {path}, which does not exist.") from None
            unread += [(other, path) for other in modules[path].imports]
    try:
        graphlib.TopologicalSorter({path: each.imports for path, each in modules.items()}).prepare()
    except graphlib.CycleError as error:
        cycle = " imports ".join(reversed(error.args[1]))
        raise ModuleError(f"Imports may not form a cycle: {cycle}.") from None
    return modules


def joined(modules: dict[str, Module], *, awaits: str = "") -> str:
    """An object of functions by path. Only the module `awaits` may await at its top level."""
    entries = (
        f"{json.dumps(path)}:{'async' if path == awaits else ''}{modules[path].function}"
        for path in sorted(modules)
    )
    return "{" + ",\n".join(entries) + "}"
