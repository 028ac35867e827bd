"""The `primitives` for bits and for memory on the stack, in LLVM."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as _intrinsic
from numba.np.arrayobj import populate_array

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _intrinsic
literal_intrinsic: Callable[[Callable[..., Any]], Any] = _intrinsic(prefer_literal=True)
_WORD = ir.IntType(64)

word = types.int64


def _word_operation(build: Callable[..., Any]) -> Callable[[int], int]:
    def operation(_: Any, _value: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, args: build(builder, *args)

    return intrinsic(operation)


count = _word_operation(lambda builder, x: builder.ctpop(x))
lowest = _word_operation(lambda builder, x: builder.cttz(x, cgutils.false_bit))
bit_length = _word_operation(
    lambda builder, x: builder.sub(_WORD(64), builder.ctlz(x, cgutils.false_bit))
)
upper_half = _word_operation(lambda builder, x: builder.lshr(x, _WORD(32)))


def _extreme(sign: str) -> Callable[..., Any]:
    def choose(context: Any, first: Any, second: Any) -> Any:
        kind = types.unliteral(context.unify_types(first, second))

        def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
            compare = builder.fcmp_ordered if isinstance(kind, types.Float) else builder.icmp_signed
            return builder.select(compare(sign, *args), *args)

        return kind(kind, kind), generate

    return intrinsic(choose)


lesser, greater = _extreme("<"), _extreme(">")


@intrinsic
def capped(_: Any, _bits: Any, _most: Any) -> Any:
    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        number, most = builder.ctpop(args[0]), args[1]
        return builder.select(builder.icmp_signed("<", number, most), number, most)

    return types.int64(types.int64, types.int64), generate


def _copying(record: Any, size: int, *more: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        slot = cgutils.alloca_once(builder, context.get_data_type(record))
        slot.align = 8
        cgutils.raw_memcpy(builder, slot, args[0], _WORD(size), 1)
        return slot

    return record(record, *more), generate


@intrinsic
def copy(_: Any, record: Any) -> Any:
    return _copying(record, record.size)


@literal_intrinsic
def copy_start(_: Any, record: Any, size: Any) -> Any:
    return _copying(record, size.literal_value, size)


@literal_intrinsic
def scratch(_: Any, size: Any, kind: Any) -> Any:
    if not isinstance(size, types.IntegerLiteral):
        return None
    array_type = types.Array(kind.instance_type, 1, "C")

    def generate(context: Any, builder: Any, _: Any, __: Any) -> Any:
        item = context.get_data_type(array_type.dtype)
        width = context.get_abi_sizeof(item)
        with builder.goto_entry_block():
            data = builder.alloca(item, size.literal_value)
        data.align = 32
        array = context.make_array(array_type)(context, builder)
        populate_array(array, data, [_WORD(size.literal_value)], [_WORD(width)], _WORD(width), None)
        return array._getvalue()

    return array_type(size, kind), generate
