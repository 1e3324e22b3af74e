"""Which objects a store, or a call into the library, could change."""

from collections.abc import Callable
from functools import partial
from types import (
    BuiltinFunctionType,
    FunctionType,
    MethodDescriptorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
    WrapperDescriptorType,
)
from typing import Any

from .changes import compare, compare_fields
from .heap import Heap, Known
from .shapes import globals_of
from .shortcuts import at_end, at_index, at_key, at_start

type Reader = Callable[[Heap, Known, Any], None]
type Touch = tuple[Reader, Known, object]


def compare_sorted(heap: Heap, known: Known, _key: object) -> None:
    """A list is empty while it is sorted, which its key function should not show."""
    if list.__len__(known.value):
        compare(heap, known)


def compare_with_parts(heap: Heap, known: Known, _key: object) -> None:
    """The library's code may change the collections that an object keeps, as a Queue's does."""
    compare(heap, known)
    for value in list(known.fields.values()):
        if (part := heap.known.get(id(value))) and part.shape.base:
            compare(heap, part)


def at_end_or_index(heap: Heap, known: Known, index: object) -> None:
    (at_end if index is None else at_index)(heap, known, index)


KEYED = ("__setitem__", "__delitem__", "__getitem__", "__missing__", "pop", "setdefault")
#: By a collection's kind and a method's name, where less than all of it need be read.
READERS: dict[str, dict[str, Reader]] = {
    "list": {
        **dict.fromkeys(("append", "extend"), at_end),
        **dict.fromkeys(("appendleft", "popleft"), at_start),
        **dict.fromkeys(("insert", "__setitem__", "__delitem__"), at_index),
        "pop": at_end_or_index,
        "sort": compare_sorted,
    },
    "map": dict.fromkeys(KEYED, at_key),
    "set": dict.fromkeys(("add", "remove", "discard"), at_key),
}
#: The methods of built-in collections that change nothing.
READING = frozenset(
    "copy count index get keys values items union intersection difference symmetric_difference "
    "isdisjoint issubset issuperset most_common elements total __len__ __iter__ __contains__".split()
)
#: The library's functions are taken to change their arguments, but for these and their modules'.
HARMLESS = frozenset(
    "builtins math itertools copy statistics bisect bisect_left bisect_right choice choices sample "
    "nlargest nsmallest dumps".split()
)
#: Those that are known to, whatever their module.
CHANGING = frozenset(
    "setattr delattr exec eval shuffle heappush heappop heapify heapreplace heappushpop insort "
    "insort_left insort_right setitem delitem iadd iconcat ior".split()
)
BUILT_IN_METHODS = (BuiltinFunctionType, MethodWrapperType)
UNBOUND_METHODS = (MethodDescriptorType, WrapperDescriptorType)


class Effects:
    def __init__(self, heap: Heap) -> None:
        self.heap = heap
        #: What a function that was handed to `map` may change, at whatever time it is asked to.
        self.volatile: list[Touch] = []

    def touch(self, value: object, reader: Reader = compare, key: object = None) -> list[Touch]:
        """A change to an instance's `__dict__` is one to the instance too."""
        if type(value) is ModuleType:
            value = globals_of(value)
        known, owner = self.heap.known.get(id(value)), self.heap.owners.get(id(value))
        touches: list[Touch] = [(reader, known, key)] if known else []
        return [*touches, (compare_fields, owner, None)] if owner else touches

    def of_method(self, receiver: object, name: str, values: tuple[Any, ...]) -> list[Touch]:
        """A built-in's method. `values` is empty where they are not simply by position."""
        if name in READING:
            return []
        kind = self.heap.shape(type(receiver)).kind
        if kind not in READERS:
            if type(receiver) is str:
                return []
            filled = values[:1] if name == "readinto" else ()
            return self.of_unknown(receiver, filled)
        reader = READERS[kind].get(name, compare)
        return self.touch(receiver, reader, values[0] if values else None)

    def of_unknown(self, receiver: object, values: tuple[Any, ...]) -> list[Touch]:
        touches = self.touch(receiver, compare_with_parts)
        for value in values:
            touches += self.touch(value)
        return touches

    def of_call(self, function: Any, values: tuple[Any, ...], is_simple: bool) -> list[Touch]:
        """`is_simple` says that all of `values` are passed by position, one by one."""
        cls = type(function)
        if cls is partial:
            all_values = (*function.args, *values, *function.keywords.values())
            return self.of_call(function.func, all_values, False)
        if issubclass(cls, UNBOUND_METHODS) and values:
            receiver, values = values[0], values[1:]
        elif issubclass(cls, BUILT_IN_METHODS) and type(function.__self__) is not ModuleType:
            receiver = function.__self__
        else:
            return self.of_function(function, values)
        if is_simple or function.__name__ in ("sort", *READING):
            return self.of_method(receiver, function.__name__, values)
        return self.of_unknown(receiver, ())

    def of_function(self, function: Any, values: tuple[Any, ...]) -> list[Touch]:
        receiver = function
        if type(function) is MethodType:
            receiver, function = function.__self__, function.__func__
        if values and self.is_changing(values[0]):
            self.hand_over(values[0], values[1:])
        if type(function) is FunctionType or type(function) is BuiltinFunctionType:
            name = function.__name__
            # A Queue's `get` takes what it gives.
            is_reading = name in READING and function.__module__ != "queue"
            is_harmless = is_reading or name in HARMLESS or function.__module__ in HARMLESS
            if is_harmless and name not in CHANGING:
                return []
        elif issubclass(type(function), type):
            return []
        return self.of_unknown(receiver, values)

    def is_changing(self, function: Any) -> bool:
        cls = type(function)
        if cls is partial:
            return self.is_changing(function.func)
        if cls is MethodType:
            return self.is_changing(function.__func__)
        if cls is FunctionType:
            return function.__name__ in CHANGING
        if issubclass(cls, UNBOUND_METHODS):
            owner = function.__objclass__
        elif issubclass(cls, BUILT_IN_METHODS):
            owner = type(function.__self__)
        else:
            return False
        if owner is ModuleType:
            return function.__name__ in CHANGING
        is_reading = function.__name__ in READING or function.__name__ == "__getitem__"
        return self.heap.shape(owner).kind in READERS and not is_reading

    def hand_over(self, function: Any, values: tuple[Any, ...]) -> None:
        """As in `map(random.shuffle, rows)`."""
        reached = [*(function.args if type(function) is partial else ()), *values]
        if issubclass(type(function), BUILT_IN_METHODS):
            reached = [function.__self__]
        for value in list(reached):
            if known := self.heap.known.get(id(value)):
                reached += known.held()
        touches = self.volatile + [touch for value in reached for touch in self.touch(value)]
        self.volatile[:] = {known: (compare, known, None) for _, known, _ in touches}.values()
