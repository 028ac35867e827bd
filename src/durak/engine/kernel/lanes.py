"""Vectors of 64 numbers that stay in the processor's registers.

Left to itself Numba stores a running sum back to memory after every row of weights. There is
no fused multiply-add here, so that every processor rounds alike and a seed repeats anywhere.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from .intrinsics import intrinsic

LANES = 64
_INDEX = ir.IntType(32)


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Lanes({item})")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        item = manager.lookup(lanes.item).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(item, LANES))


register_model(Lanes)(_LanesModel)
_FLOATS = Lanes(types.float32)


def _code(build: Callable[..., Any]) -> Callable[..., Any]:
    return lambda _, builder, __, args: build(builder, *args)


def _address(context: Any, builder: Any, array_type: Any, array: Any, offset: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    vector = context.get_value_type(Lanes(array_type.dtype))
    return builder.bitcast(builder.gep(data, [offset]), vector.as_pointer())


def _shuffle(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(order))(order))


def _splat(builder: Any, value: Any) -> Any:
    empty = ir.VectorType(value.type, LANES)(ir.Undefined)
    return _shuffle(builder, builder.insert_element(empty, value, _INDEX(0)), [0] * LANES)


def _above(builder: Any, x: Any, y: Any) -> Any:
    whole = isinstance(x.type.element, ir.IntType)
    return builder.icmp_signed(">", x, y) if whole else builder.fcmp_ordered(">", x, y)


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    """The 64 items from a flat offset into a contiguous array."""

    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, *args), align=2)

    return Lanes(array.dtype)(array, types.int64), generate


@intrinsic
def store(_: Any, array: Any, offset: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, array, *args[:2]), align=2)

    return types.void(array, types.int64, Lanes(array.dtype)), generate


@intrinsic
def add(_: Any, left: Any, right: Any) -> Any:
    return left(left, left), _code(lambda b, x, y: b.fadd(x, y) if left == _FLOATS else b.add(x, y))


@intrinsic
def multiply(_: Any, left: Any, right: Any) -> Any:
    """Of 16-bit numbers it gives the upper half of the product, which is one instruction."""

    def upper_half(builder: Any, x: Any, y: Any) -> Any:
        wide = ir.VectorType(_INDEX, LANES)
        product = builder.mul(builder.sext(x, wide), builder.sext(y, wide))
        return builder.trunc(builder.lshr(product, _splat(builder, _INDEX(16))), x.type)

    return left(left, left), _code(ir.IRBuilder.fmul if left == _FLOATS else upper_half)


@intrinsic
def spread(_: Any, number: Any) -> Any:
    """One number in every lane."""
    item = types.float32 if isinstance(number, types.Float) else types.int16
    return Lanes(item)(item), _code(_splat)


@intrinsic
def to_floats(_: Any, lanes: Any) -> Any:
    floats = ir.VectorType(ir.FloatType(), LANES)
    return _FLOATS(lanes), _code(lambda builder, x: builder.sitofp(x, floats))


@intrinsic
def rectify(_: Any, lanes: Any) -> Any:
    def build(builder: Any, x: Any) -> Any:
        return builder.select(_above(builder, x, x.type(None)), x, x.type(None))

    return lanes(lanes), _code(build)


@intrinsic
def limit(_: Any, lanes: Any, most: Any) -> Any:
    return lanes(lanes, lanes), _code(lambda b, x, y: b.select(_above(b, x, y), y, x))


@intrinsic
def positives(_: Any, lanes: Any) -> Any:
    """A word with a bit set for each lane above zero."""

    def build(builder: Any, x: Any) -> Any:
        return builder.bitcast(_above(builder, x, x.type(None)), ir.IntType(LANES))

    return types.int64(lanes), _code(build)


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    def build(builder: Any, x: Any) -> Any:
        while (size := x.type.count) > 1:
            low, high = list(range(size // 2)), list(range(size // 2, size))
            x = builder.fadd(_shuffle(builder, x, low), _shuffle(builder, x, high))
        return builder.extract_element(x, _INDEX(0))

    return types.float32(_FLOATS), _code(build)
