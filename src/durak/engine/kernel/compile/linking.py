"""Turning each kernel function into machine code once.

Left to itself, Numba copies every callee into its caller, then optimises and emits all of it
again, at each level of calls. Here an inlined function is never emitted alone, and any other is
emitted once and called by its name. This leans on parts of Numba that are not public.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import CPUCodeLibrary, JITCodeLibrary
from numba.core.runtime import rtsys

_portable = False


class _Code(JITCodeLibrary):  # type: ignore[misc]
    """One function's code. `callees` holds all that it reaches by name, each after its own."""

    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        self.callees: dict[str, _Emitted] = {}
        self.enable_object_caching()

    def add_linking_library(self, library: Any) -> None:
        if isinstance(library, _Code):
            self.callees |= library.callees
        if isinstance(library, _Emitted):
            self.callees[library.symbol] = library
        elif library is not rtsys.library:  # the heap's functions, which no kernel calls
            super().add_linking_library(library)

    def _optimize_functions(self, module: Any) -> None:
        """Numba's first passes are left out: the later ones do the same work."""
        module.data_layout = self._codegen._data_layout


class _Emitted(_Code):
    @property
    def symbol(self) -> str:
        return str(next(self.get_defined_functions()).name)

    @property
    def machine_code(self) -> bytes:
        return bytes(self._get_compiled_object())

    def _optimize_final_module(self) -> None:
        # The loops that repay vectors are written with them, and the rest are short.
        made = self._codegen._module_pass_manager(opt=2, loop_vectorize=False)
        passes, *builder = made if isinstance(made, tuple) else (made,)  # alone before Numba 0.62
        passes.run(self._final_module, *builder)

    def _verify_declare_only_symbols(self) -> None:
        """Its callees are only declared, on purpose."""


class _Inlined(_Code):
    # Numba would otherwise write to a variable in machine code that does not exist.
    codegen = SimpleNamespace(set_env=lambda name, environment: None)

    def _optimize_final_module(self) -> None:
        """Each caller does that."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


def code_for(codegen: Any, name: str, inlined: bool) -> Any:
    return (_Inlined if inlined or _portable else _Emitted)(codegen, name)


def keep_portable() -> None:
    """From now on, optimise nothing and emit no kernel: the code is for another machine."""
    global _portable
    _portable = True
    CPUCodeLibrary._optimize_functions = _Code._optimize_functions
    CPUCodeLibrary._optimize_final_module = _Inlined._optimize_final_module
