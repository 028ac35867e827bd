"""Numba's compiler, less the work that a kernel does not need. It shortens the first start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import BuiltinFunctionType
from typing import Any

from numba import types
from numba.core import typed_passes, untyped_passes
from numba.core.base import BaseContext
from numba.core.compiler import Compiler
from numba.core.types.functions import BaseFunction

from .linking import code_for

# A kernel has no closures, comprehensions or exceptions, no arithmetic on whole arrays, and no
# variable that must be released after its last use. LLVM inlines, and drops the dead branches.
_NEEDED = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)
_Function: Any = BaseFunction
_Context: Any = BaseContext
# LLVM would be handed a module to parse, each time that the size of a type is asked for.
_size_of = cache(_Context.get_abi_sizeof)
_find_call_type = _Function.get_call_type
_call_types: dict[tuple[Any, ...], Any] = {}


class Pipeline(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        (pipeline,) = super().define_pipelines()
        pipeline.passes[:] = [step for step in pipeline.passes if step[0] in _NEEDED]
        return [pipeline]

    def compile_extra(self, function: Any) -> Any:
        codegen, inlined = self.state.targetctx.codegen(), self.state.flags.forceinline
        self.state.library = code_for(codegen, function.__qualname__, inlined)
        with _shortcuts():
            return super().compile_extra(function)


@contextmanager
def _shortcuts() -> Iterator[None]:
    """These reach beyond the kernel, so they last only while it holds Numba's compiler lock.

    The collector rests, because compiling makes millions of objects that stay alive. Freezing and
    unfreezing them puts them in the oldest generation, without a look at each on its way there.
    """
    collecting, usual = gc.isenabled(), (_Function.get_call_type, _Context.get_abi_sizeof)
    gc.disable()
    _Function.get_call_type, _Context.get_abi_sizeof = _call_type, _size_of
    try:
        yield
    finally:
        _Function.get_call_type, _Context.get_abi_sizeof = usual
        if collecting:
            if not gc.get_freeze_count():  # what the program froze must stay so
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def _call_type(function: Any, context: Any, arguments: Any, keywords: Any) -> Any:
    """Numba would try dozens of meanings of an operator afresh, each time that it meets one."""
    if keywords or not isinstance(function.typing_key, BuiltinFunctionType | type):
        return _find_call_type(function, context, arguments, keywords)
    if all(isinstance(argument, types.Number) for argument in arguments):
        arguments = tuple(map(types.unliteral, arguments))  # or each constant would be new
    call = function, *arguments
    if call not in _call_types:
        _call_types[call] = _find_call_type(function, context, arguments, keywords)
    return _call_types[call]
