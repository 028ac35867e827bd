"""What an entry may be passed: a number, a record, or a contiguous array of either.

A record or an array is annotated with its NumPy type and its dimensions, none for a record.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, get_args

import numpy as np

# For a function that is no entry, any array or record.
Array = Any
Words = Annotated[Any, np.int64, 1]
WordRows = Annotated[Any, np.int64, 2]
Floats = Annotated[Any, np.float64, 1]
FloatRows = Annotated[Any, np.float64, 2]
Flags = Annotated[Any, np.bool_, 1]
ByteRows = Annotated[Any, np.int8, 2]
ShortRows = Annotated[Any, np.int16, 2]
SingleRows = Annotated[Any, np.float32, 2]
_INTEGERS = (int, np.integer)
_REALS = (*_INTEGERS, float, np.floating)


class Kind(NamedTuple):
    dtype: Any
    dimensions: int = 0

    def fits(self, value: Any) -> bool:
        if not self.dimensions and not self.dtype.names:
            return isinstance(value, _REALS if self.dtype.kind == "f" else _INTEGERS)
        return (
            isinstance(value, np.ndarray if self.dimensions else np.void)
            and (value.dtype is self.dtype or value.dtype == self.dtype)
            and value.ndim == self.dimensions
            and value.flags.c_contiguous
        )

    def __str__(self) -> str:
        item = f"record of {', '.join(self.dtype.names)}" if self.dtype.names else str(self.dtype)
        return (
            f"a contiguous {self.dimensions}-D array of {item}"
            if self.dimensions
            else f"one {item}"
        )


def kinds_of(function: Callable[..., Any]) -> list[Kind]:
    return [_kind(each) for name, each in function.__annotations__.items() if name != "return"]


def _kind(annotation: Any) -> Kind:
    if annotation in (int, float, bool):
        return Kind(np.dtype({int: "i8", float: "f8", bool: "?"}[annotation]))
    dtype, dimensions = annotation.__metadata__
    return Kind(np.dtype(dtype), dimensions)


def results_of(function: Callable[..., Any]) -> list[Kind]:
    """An entry returns nothing, a number or a pair of numbers."""
    result = function.__annotations__.get("return")
    return [_kind(each) for each in get_args(result) or [result] if each is not None]
