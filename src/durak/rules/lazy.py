"""Tuples that cost nothing until they are read, so that a long game's views stay cheap."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Prefix(Generic[T]):
    """What a list holds now. The list may grow afterwards, but must not otherwise change."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[T]) -> None:
        self._items = items
        self._length = len(items)

    def __len__(self) -> int:
        return self._length

    def read(self) -> tuple[T, ...]:
        return tuple(self._items[: self._length])

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self.read(),)


class LazyTuple(Generic[T]):
    """A dataclass field that reads as a tuple, and may be given as a Prefix."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __set__(self, instance: object, value: tuple[T, ...] | Prefix[T]) -> None:
        vars(instance)[self._name] = value

    def __get__(self, instance: object, owner: type | None = None) -> tuple[T, ...]:
        if instance is None:
            # This tells `dataclass` that the field has no default.
            raise AttributeError(self._name)
        value: tuple[T, ...] | Prefix[T] = vars(instance)[self._name]
        if isinstance(value, Prefix):
            value = vars(instance)[self._name] = value.read()
        return value
