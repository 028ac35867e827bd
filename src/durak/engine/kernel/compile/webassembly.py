"""Compiling entries into a WebAssembly side module, for Pyodide. `side_module` calls into it.

Numba writes each function in LLVM, which is then kept from this machine: optimising it here would
fix the offsets of 64-bit pointers. So the process that builds the module can run no kernel itself.
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm

from . import lanes, linking, translation
from .decorators import Entry

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
LINKER_FLAGS = "-shared --experimental-pic --unresolved-symbols=import-dynamic --import-memory -s"


def build(entries: Sequence[Entry], path: Path) -> None:
    linking.keep_portable()
    lanes.target = FEATURES
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    whole, exports = llvm.parse_assembly(""), [entry.symbol for entry in entries]
    for entry in entries:
        library, gateway = translation.translate(entry)
        module = llvm.parse_assembly(library.get_llvm_str())
        module.link_in(gateway)
        _set_linkage(module, "linkonce_odr", exports)
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
        whole.link_in(module)
    _set_linkage(whole, "internal", exports)
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = False
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(whole, passes)

    code = path.with_suffix(".o")
    code.write_bytes(machine.emit_object(whole))
    flags = [*LINKER_FLAGS.split(), *(f"--export={symbol}" for symbol in exports)]
    linker = [sys.executable, "-m", "ziglang", "wasm-ld"]
    subprocess.run([*linker, *flags, code, "-o", path], check=True)
    code.unlink()


def _set_linkage(module: Any, linkage: str, exports: Sequence[str]) -> None:
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name not in exports:
            value.linkage = linkage
