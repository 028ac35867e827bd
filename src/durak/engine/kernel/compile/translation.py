"""From kernel functions to LLVM, by Numba. Run as a program, it compiles entries for `native`."""

import pkgutil
import sys
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba import types
from numba.core.registry import cpu_target

from . import intrinsics, lanes, native
from .arguments import Kind
from .calls import RESULT_WORDS, parts_of
from .decorators import Entry, Inner
from .pipeline import Pipeline

# The kernel never allocates on the heap, so it can do without Numba's reference counting,
# which otherwise costs two atomic operations for each array passed.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "pipeline_class": Pipeline,
}
_WORD, _POINTER = ir.IntType(64), ir.IntType(8).as_pointer()
_PARTS = {"P": _POINTER, "q": _WORD, "d": ir.DoubleType()}


def type_of(function: Inner) -> Any:
    return types.Dispatcher(_dispatcher(function.function, function.inlined))


def type_of_primitive(name: str) -> Any:
    made = vars(intrinsics).get(name) or vars(lanes)[name]
    cpu_target.typing_context.refresh()
    return cpu_target.typing_context.resolve_value_type(made)


def translate(entry: Entry) -> tuple[Any, Any]:
    """Numba's library of an entry's code, and a module that lets `calls` reach it."""
    returned = [_type(kind) for kind in entry.results] or [types.none]
    result = types.Tuple(returned) if len(returned) > 1 else returned[0]
    dispatcher, arguments = _dispatcher(entry.function, False), tuple(map(_type, entry.kinds))
    dispatcher.compile(result(*arguments))
    compiled = dispatcher.overloads[arguments]
    return compiled.library, _gateway(entry, compiled.fndesc.llvm_func_name)


def _gateway(entry: Entry, name: str) -> Any:
    module, status = ir.Module(), ir.IntType(32)
    parts = [_PARTS[part] for kind in entry.kinds for part in parts_of(kind)]
    # Numba's first two arguments are where to put the result, and an exception.
    callee = ir.Function(module, ir.FunctionType(status, [_POINTER, _POINTER, *parts]), name)
    gateway = ir.Function(module, ir.FunctionType(status, [_WORD.as_pointer()]), entry.symbol)
    builder, [words] = ir.IRBuilder(gateway.append_basic_block()), gateway.args
    outputs = [builder.bitcast(each, _POINTER) for each in (words, builder.alloca(_POINTER))]
    values = [
        builder.load(builder.bitcast(builder.gep(words, [status(place)]), part.as_pointer()))
        for place, part in enumerate(parts, start=RESULT_WORDS)
    ]
    builder.ret(builder.call(callee, outputs + values))
    return llvm.parse_assembly(str(module))


def _type(kind: Kind) -> Any:
    item = numba.from_dtype(kind.dtype)
    return types.Array(item, kind.dimensions, "C") if kind.dimensions else item


@cache
def _dispatcher(function: Callable[..., Any], inlined: bool) -> Any:
    # Left unsaid, `forceinline` would be inherited from whichever caller is compiled first.
    return numba.njit(forceinline=inlined, **_OPTIONS)(function)


def _write_objects(entry: Entry, folder: Path) -> None:
    library, gateway = translate(entry)
    gateway.triple = llvm.get_process_triple()
    with zipfile.ZipFile(folder / entry.symbol, "w") as file:
        for number, each in enumerate([*library.callees.values(), library]):
            file.writestr(str(number), each.machine_code)
        file.writestr("gateway", native.machine().emit_object(gateway))


if __name__ == "__main__":
    for entry_name in sys.argv[2:]:
        _write_objects(pkgutil.resolve_name(entry_name), Path(sys.argv[1]))
