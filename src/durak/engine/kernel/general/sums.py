"""The playout policy's arithmetic: 32 sums of 16 bits, handled as one vector."""

from typing import Any

from llvmlite import ir
from numba import types

from ..intrinsics import intrinsic

WIDTH = 32
_ROW = ir.VectorType(ir.IntType(16), WIDTH)
_WIDE_HALF = ir.VectorType(ir.IntType(32), WIDTH // 2)


def _row(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(data, _ROW.as_pointer())


def _halves(builder: Any, vector: Any) -> list[Any]:
    half = vector.type.count // 2
    places = ir.VectorType(ir.IntType(32), half)
    orders = list(range(half)), list(range(half, 2 * half))
    return [builder.shuffle_vector(vector, vector, places(order)) for order in orders]


@intrinsic
def add_row(_: Any, into: Any, sums: Any, table: Any, row: Any) -> Any:
    """`into[:] = sums + table[row]`"""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> None:
        target, left, rows = (
            _row(context, builder, *each) for each in zip((into, sums, table), args, strict=False)
        )
        right = builder.load(builder.gep(rows, [args[3]]), align=2)
        builder.store(builder.add(builder.load(left, align=2), right), target, align=2)

    return types.void(into, sums, table, types.int64), generate


@intrinsic
def balance(_: Any, sums: Any) -> Any:
    """The positive sums in the first half, less those in the second."""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        x = builder.load(_row(context, builder, sums, args[0]), align=2)
        x = builder.select(builder.icmp_signed(">", x, _ROW(None)), x, _ROW(None))
        x = builder.sext(builder.sub(*_halves(builder, x)), _WIDE_HALF)
        while x.type.count > 1:
            x = builder.add(*_halves(builder, x))
        return builder.sext(builder.extract_element(x, ir.IntType(32)(0)), ir.IntType(64))

    return types.int64(sums), generate
