"""Reads only the part of a collection that a known operation changes, so that it costs the same
however large the collection is. Each is harmless where the operation has failed or is yet to come."""

from collections import OrderedDict, deque
from typing import Any

from .changes import compare, is_followed, is_plain, put, splice, token_of, write_item
from .heap import Heap, Known
from .reading import ABSENT


def at_end(heap: Heap, known: Known, _key: object = None) -> None:
    """Items have been added at a list's end, or taken from there."""
    if known.shape.base is deque and deque.maxlen.__get__(known.value) is not None:
        return compare(heap, known)
    if is_followed(heap, known):
        value, base = known.value, known.shape.base
        old, new = len(known.items or ()), base.__len__(value)
        added = [base.__getitem__(value, index) for index in range(old, new)]
        splice(heap, known, min(old, new), max(0, old - new), added)


def at_index(heap: Heap, known: Known, index: Any) -> None:
    """One item of a list has been replaced, inserted or removed."""
    value, base = known.value, known.shape.base
    if type(index) is not int or (base is deque and deque.maxlen.__get__(value) is not None):
        return compare(heap, known)
    if not is_followed(heap, known):
        return
    old, new = len(known.items or ()), base.__len__(value)
    index = min(max(0, index + old if index < 0 else index), old)
    if new == old + 1:
        splice(heap, known, index, 0, [base.__getitem__(value, index)])
    elif new == old - 1:
        splice(heap, known, index, 1, [])
    elif new != old:
        compare(heap, known)
    elif index < new:
        write_item(heap, known, index, base.__getitem__(value, index))


def at_start(heap: Heap, known: Known, _key: object = None) -> None:
    at_index(heap, known, 0)


def at_key(heap: Heap, known: Known, key: Any) -> None:
    """One entry of a map or a set has been added, replaced or removed."""
    if not is_followed(heap, known):
        return
    value, base, keys = known.value, known.shape.base, known.keys or {}
    growth = base.__len__(value) - len(keys)
    if known.is_plain and is_plain(heap, key):
        if base is not set:
            put(heap, known, key, key, dict.get(value, key, ABSENT))
        elif growth:
            put(heap, known, key, key, key if set.__contains__(value, key) else ABSENT)
    elif growth == 1 and base is not OrderedDict:
        key, held = (key, key) if base is set else next(reversed(dict.items(value)))
        put(heap, known, token_of(heap, known, key), key, held)
    elif growth or base is not set:
        compare(heap, known)
    if known.keys is not None and len(known.keys) != base.__len__(value):
        compare(heap, known)
