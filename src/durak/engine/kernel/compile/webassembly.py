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

from . import lanes, linking, native
from .decorators import Entry
from .side_module import RESULT_WORDS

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
        module = _module_of(entry)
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


def _module_of(entry: Entry) -> Any:
    """The entry behind a function of one pointer: to its results, and then a word an argument."""
    text, name = native.llvm_of(entry.function, list(entry.kinds.values()), entry.results)
    module = llvm.parse_assembly(text)
    # Numba's first two arguments are where to put the result, and an exception.
    kinds = [str(argument.type) for argument in module.get_function(name).arguments][2:]
    loads = "".join(
        f"%at{i} = getelementptr i64, ptr %words, i32 {RESULT_WORDS + i}\n"
        f"%value{i} = load {kind}, ptr %at{i}\n"
        for i, kind in enumerate(kinds)
    )
    values = ", ".join(f"{kind} %value{i}" for i, kind in enumerate(kinds))
    caller = f"""
        declare i32 @"{name}"(ptr, ptr, {", ".join(kinds)})
        define i32 @{entry.symbol}(ptr %words) {{
            %exception = alloca ptr
            {loads}
            %status = call i32 @"{name}"(ptr %words, ptr %exception, {values})
            ret i32 %status
        }}"""
    module.link_in(llvm.parse_assembly(caller))
    return module


def _set_linkage(module: Any, linkage: str, exports: Sequence[str]) -> None:
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name not in exports:
            value.linkage = linkage
