"""Joining modules must not change what they mean, and the page's modules must allow it."""

import json
import re
import subprocess

import pytest

from durak.web.assets import FOLDER
from durak.web.modules import LOADER, ModuleError, joined, with_imports, without_comments
from tests.support.programs import node

SOURCES = {
    path.relative_to(FOLDER).as_posix(): path.read_text(encoding="utf-8")
    for path in FOLDER.rglob("*.js")
}
EVERY_FORM = {
    "one.js": """
/** A comment with
export const trap = 0; in it. */
import {
  two as second,
  Three,
} from "./more/two.js";
import "./more/effect.js";

export { four, two as again } from "./more/two.js";

const local = /** @type {string} */ ("http://a /* b */");
// export const other = 0;
export const values = [second(), Three.name, globalThis.effect, local];
export { local as renamed };
export default { five: 5 };
""",
    "more/two.js": """
export function two() { return 2; }
export class Three {}
export async function four() {}
""",
    "more/effect.js": "globalThis.effect = (globalThis.effect ?? 0) + 1;",
}


def run_in_node(folder, script):
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "run.js").write_text(script, encoding="utf-8")
    done = subprocess.run([node(), folder / "run.js"], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def test_joined_modules_export_what_native_ones_do(tmp_path):
    (tmp_path / "more").mkdir()
    for path, source in EVERY_FORM.items():
        (tmp_path / path).write_text(source)
    show = "console.log(JSON.stringify({ ...one }, (_, value) => value.name ?? value));"
    native = run_in_node(tmp_path, f'import * as one from "./one.js"; {show}')
    definitions = joined(with_imports(["one.js"], EVERY_FORM.__getitem__))
    run = "const done = {}, run = (path) => (done[path] ??= definitions[path](run));"
    ours = run_in_node(
        tmp_path, f'const definitions = {definitions}; {run} const one = run("one.js"); {show}'
    )
    assert json.loads(ours) == json.loads(native)
    assert json.loads(ours)["values"] == [2, "Three", 1, "http://a /* b */"]


@pytest.mark.parametrize(
    "source, message",
    [
        ("export let count = 0;", "a.js has a form that the page cannot load: export let"),
        ('import * as b from "./b.js";', "cannot load: import \\* as"),
        ('import b from "./b.js";', "cannot load: import b"),
        ('export * from "./b.js";', "cannot load: export \\*"),
        ("const here = import.meta.url;", "cannot load: const here = import.meta"),
        ("export const { a, b } = pair;", "cannot load: export const {"),
        ('import { c } from "./c.js";', "a.js imports c.js, which does not exist"),
        ('import { b } from "./b.js";', "cycle: (a.js imports b.js|b.js imports a.js)"),
    ],
)
def test_what_cannot_be_joined_is_refused_by_name(source, message):
    sources = {"a.js": source, "b.js": 'import { a } from "./a.js";'}
    with pytest.raises(ModuleError, match=message):
        with_imports(["a.js"], sources.__getitem__)


def test_all_the_pages_modules_join_and_only_the_main_one_awaits_at_its_top_level(tmp_path):
    modules = with_imports(SOURCES, SOURCES.__getitem__)
    script = f"console.log(Object.keys({joined(modules, awaits='js/main.js')}).length);"
    assert int(run_in_node(tmp_path, script)) == len(SOURCES) > 50
    assert LOADER in modules


def test_no_string_has_a_line_that_would_be_taken_for_a_comment_or_an_import():
    for path, source in SOURCES.items():
        for line in re.finditer(r"^(?:[ \t]*/[/*]|import |export )|/\*\* @", source, re.MULTILINE):
            backticks = without_comments(source[: line.start()]).count("`")
            opened = source.rfind("/*", 0, line.start()) > source.rfind("*/", 0, line.start())
            assert opened or backticks % 2 == 0, f"{path}: {source[line.start() :][:60]}"
