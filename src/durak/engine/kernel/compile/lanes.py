"""The `primitives` for vectors, in LLVM.

Left to itself Numba stores a running sum back to memory after every row of weights. There is
no fused multiply-add here, so that every processor rounds alike and a seed repeats anywhere.
"""

from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from .intrinsics import intrinsic, literal_intrinsic
from .primitives import LANES

# The features of the machine that the code is for, if it is not this one.
target = ""
# LLVM does not find the one instruction that multiplies 16-bit fractions, so it is named, with the
# lanes that it takes. All give the same answer as the general form.
_ROUNDED_PRODUCTS = {
    "+avx512bw": (32, "llvm.x86.avx512.pmul.hr.sw.512"),
    "+avx2": (16, "llvm.x86.avx2.pmul.hr.sw"),
    "+simd128": (8, "llvm.wasm.q15mulr.sat.signed"),
}
_SHORT, _INDEX, _WORD = map(ir.IntType, (16, 32, 64))


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, item: Any, count: int = LANES) -> None:
        self.item, self.count = item, count
        super().__init__(f"Lanes({item}, {count})")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        item = manager.lookup(lanes.item).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(item, lanes.count))


register_model(Lanes)(_LanesModel)
_FLOATS = Lanes(types.float32)


def _code(build: Callable[..., Any]) -> Callable[..., Any]:
    return lambda _, builder, __, args: build(builder, *args)


def _address(context: Any, builder: Any, lanes: Lanes, kind: Any, array: Any, offset: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    vector = context.get_value_type(lanes)
    return builder.bitcast(builder.gep(data, [offset]), vector.as_pointer())


def _places(order: Sequence[int]) -> Any:
    return ir.VectorType(_INDEX, len(order))(list(order))


def _shuffle(builder: Any, vector: Any, order: Sequence[int]) -> Any:
    return builder.shuffle_vector(vector, vector, _places(order))


def _halves(builder: Any, vector: Any) -> list[Any]:
    half = vector.type.count // 2
    return [_shuffle(builder, vector, range(at, at + half)) for at in (0, half)]


def _splat(builder: Any, value: Any, count: int = LANES) -> Any:
    empty = ir.VectorType(value.type, count)(ir.Undefined)
    return _shuffle(builder, builder.insert_element(empty, value, _INDEX(0)), [0] * count)


def _above(builder: Any, x: Any, y: Any) -> Any:
    whole = isinstance(x.type.element, ir.IntType)
    return builder.icmp_signed(">", x, y) if whole else builder.fcmp_ordered(">", x, y)


def _loading(lanes: Lanes, array: Any, *more: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, lanes, array, *args[:2]), align=2)

    return lanes(array, types.int64, *more), generate


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    return _loading(Lanes(array.dtype), array)


@literal_intrinsic
def load_strip(_: Any, array: Any, offset: Any, size: Any) -> Any:
    return _loading(Lanes(array.dtype, _strip(size)), array, size)


@literal_intrinsic
def strip(_: Any, size: Any) -> Any:
    return types.int64(size), lambda *_: _WORD(_strip(size))


def _strip(size: Any) -> int:
    """WebAssembly's registers hold one vector and little more."""
    return LANES if target else int(size.literal_value)


@intrinsic
def store(_: Any, array: Any, offset: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, lanes, array, *args[:2]), align=2)

    return types.void(array, types.int64, lanes), generate


@intrinsic
def add(_: Any, left: Any, right: Any) -> Any:
    return left(left, left), _code(lambda b, x, y: b.fadd(x, y) if left == _FLOATS else b.add(x, y))


@intrinsic
def multiply(_: Any, left: Any, right: Any) -> Any:
    return _FLOATS(_FLOATS, _FLOATS), _code(ir.IRBuilder.fmul)


@intrinsic
def scale(_: Any, lanes: Any, fraction: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, args: Any) -> Any:
        x, y = args[0], _splat(builder, args[1], lanes.count)
        features = (target or context.codegen().magic_tuple()[2]).split(",")
        for feature, (width, name) in _ROUNDED_PRODUCTS.items():
            if feature in features:
                return _in_parts(builder, name, width, x, y)
        wide = ir.VectorType(_INDEX, lanes.count)
        product = builder.mul(builder.sext(x, wide), builder.sext(y, wide))
        return builder.trunc(builder.ashr(builder.add(product, wide(1 << 14)), wide(15)), x.type)

    return lanes(lanes, types.int16), generate


def _in_parts(builder: Any, name: str, width: int, x: Any, y: Any) -> Any:
    """An instruction that takes only `width` lanes, for all of them."""
    if x.type.count == width:
        kind = ir.FunctionType(x.type, [x.type, x.type])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [x, y])
    halves = zip(_halves(builder, x), _halves(builder, y), strict=True)
    low, high = (_in_parts(builder, name, width, *each) for each in halves)
    return builder.shuffle_vector(low, high, _places(range(x.type.count)))


@intrinsic
def spread(_: Any, number: Any) -> Any:
    item = types.float32 if isinstance(number, types.Float) else types.int16
    return Lanes(item)(item), _code(_splat)


@intrinsic
def to_floats(_: Any, lanes: Any) -> Any:
    floats = ir.VectorType(ir.FloatType(), LANES)

    def by_way_of_32_bits(builder: Any, x: Any) -> Any:
        """The shift keeps LLVM from the direct way, which WebAssembly goes one lane at a time."""
        wide = builder.shl(
            builder.sext(x, ir.VectorType(_INDEX, LANES)), _splat(builder, _INDEX(16))
        )
        return builder.fmul(builder.sitofp(wide, floats), _splat(builder, floats.element(2**-16)))

    return _FLOATS(lanes), _code(by_way_of_32_bits if target else lambda b, x: b.sitofp(x, floats))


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
    def build(builder: Any, x: Any) -> Any:
        # LLVM's WebAssembly back end can gather the bits of only one register at a time.
        step = LANES if not target else 8 if x.type.element == _SHORT else 4
        bits = _WORD(0)
        for at in range(0, LANES, step):
            part = _shuffle(builder, x, range(at, at + step))
            flags = builder.bitcast(_above(builder, part, part.type(None)), ir.IntType(step))
            bits = builder.or_(bits, builder.shl(builder.zext(flags, _WORD), _WORD(at)))
        return bits

    return types.int64(lanes), _code(build)


@intrinsic
def total(_: Any, lanes: Any) -> Any:
    def build(builder: Any, x: Any) -> Any:
        while x.type.count > 1:
            x = builder.fadd(*_halves(builder, x))
        return builder.extract_element(x, _INDEX(0))

    return types.float32(_FLOATS), _code(build)
