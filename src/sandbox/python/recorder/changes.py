"""Compares an object with what the trace has of it, and records the difference."""

from collections import OrderedDict
from itertools import compress, count
from operator import is_, is_not
from typing import Any

from .heap import Heap, Known
from .reading import ABSENT, entries_of, items_of
from .spelling import PRIMITIVES, quoted

#: A collection longer than this is recorded as its length alone.
MOST_ITEMS = 200_000
TOO_LONG = '"length",["over 200,000: the items are not recorded"]'


def read_unread(heap: Heap) -> None:
    """Records what new objects hold, and all that they lead to. A list keeps the work off the stack."""
    for known in heap.unread:
        fill(heap, known)
    heap.unread.clear()


def is_plain(heap: Heap, key: Any) -> bool:
    """Whether a key can be hashed and compared without running the user's code."""
    if id(type(key)) in PRIMITIVES:
        return True
    if type(key) is tuple or type(key) is frozenset:
        return all([is_plain(heap, part) for part in key])
    return heap.shape(type(key)).is_plain


def token_of(heap: Heap, known: Known, key: object) -> object:
    """What stands for a key in the recorder's own tables."""
    if is_plain(heap, key):
        return key
    known.is_plain = False
    return (ABSENT, id(key))


def fill(heap: Heap, known: Known) -> None:
    """Records all that an object holds."""
    value, shape = known.value, known.shape
    heap.dropped += map(id, known.held())
    known.items = known.keys = known.values = None
    if shape.base and shape.base.__len__(value) > MOST_ITEMS:
        return heap.log.change(f'["fill",{known.id},[{TOO_LONG}],[]]')
    contents: list[object] = []
    if shape.kind == "list":
        contents = known.items = items_of(value, shape)
    elif shape.base:
        is_ordered = shape.base is OrderedDict and all([is_plain(heap, key) for key in dict.keys(value)])
        keys, values = entries_of(value, shape, is_ordered)
        known.is_plain = True
        tokens = [token_of(heap, known, key) for key in keys]
        known.keys, known.values = dict(zip(tokens, keys)), dict(zip(tokens, values))
        contents = keys if shape.kind == "set" else [one for pair in zip(keys, values) for one in pair]
    known.fields = heap.fields_of(known)
    fields = ",".join([f"{quoted(name)},{heap.pack(held)}" for name, held in known.fields.items()])
    packed = ",".join([heap.pack(one) for one in contents])
    heap.log.change(f'["fill",{known.id},[{fields}],[{packed}]]', len(known.fields) + len(contents))


def is_followed(heap: Heap, known: Known) -> bool:
    """Whether changes to a collection can be recorded one by one. If not, it has been read afresh."""
    is_short = known.shape.base.__len__(known.value) <= MOST_ITEMS
    if is_short == (known.items is None and known.keys is None):
        fill(heap, known)
        return False
    return is_short


def compare(heap: Heap, known: Known, _key: object = None) -> None:
    """Any part of it may have changed."""
    shape = known.shape
    if shape.base:
        if not is_followed(heap, known):
            return
        (compare_items if shape.kind == "list" else compare_entries)(heap, known)
    compare_fields(heap, known)


def compare_fields(heap: Heap, known: Known, _key: object = None) -> None:
    fields, old = heap.fields_of(known), known.fields
    for name, value in fields.items():
        if old.get(name, ABSENT) is not value:
            heap.write(known, name, value)
    if len(old) > len(fields):
        for name in [name for name in old if name not in fields]:
            heap.write(known, name, ABSENT)


def write_item(heap: Heap, known: Known, index: int, value: object) -> None:
    items = known.items or []
    if items[index] is not value:
        heap.dropped.append(id(items[index]))
        items[index] = value
        heap.log.change(f'["write",{known.id},{index},{heap.pack(value)}]')


def splice(heap: Heap, known: Known, start: int, removed: int, added: list[object]) -> None:
    if known.items is None or not (removed or added):
        return
    heap.dropped += map(id, known.items[start : start + removed])
    known.items[start : start + removed] = added
    packed = ",".join([heap.pack(one) for one in added])
    heap.log.change(f'["splice",{known.id},{start},{removed},[{packed}]]', len(added))


def compare_items(heap: Heap, known: Known) -> None:
    """Records the cells that differ, or one stretch that has moved, whichever is less."""
    old, new = known.items or [], items_of(known.value, known.shape)
    shorter = min(len(old), len(new))
    differing = list(compress(count(), map(is_not, old, new)))
    if differing and len(old) != len(new):
        start = differing[0]
        from_end = compress(count(), map(is_not, reversed(old), reversed(new)))
        kept = min(next(from_end, shorter), shorter - start)
        if shorter - start - kept < len(differing):
            return splice(heap, known, start, len(old) - start - kept, new[start : len(new) - kept])
    if len(differing) > max(2, len(new) // 2):
        return fill(heap, known)
    for index in differing:
        write_item(heap, known, index, new[index])
    splice(heap, known, shorter, len(old) - shorter, new[shorter:])


def put(heap: Heap, known: Known, token: object, key: object, value: object) -> None:
    """Records that an entry now has a value, or is gone, if that is news."""
    keys, values = known.keys, known.values
    if keys is None or values is None or (old := values.get(token, ABSENT)) is value:
        return
    heap.dropped.append(id(old))
    # Of two keys that are equal, the collection keeps the first.
    key = keys.setdefault(token, key)
    if value is ABSENT:
        del keys[token], values[token]
        heap.dropped.append(id(key))
        heap.log.change(f'["put",{known.id},{heap.pack(key)}]')
    else:
        values[token] = value
        heap.log.change(f'["put",{known.id},{heap.pack(key)},{heap.pack(value)}]')


def compare_entries(heap: Heap, known: Known) -> None:
    old_keys, old_values = known.keys or {}, known.values or {}
    if known.shape.base is OrderedDict:
        known.is_plain = all([is_plain(heap, key) for key in dict.keys(known.value)])
    keys, values = entries_of(known.value, known.shape, known.is_plain)
    if len(keys) < len(old_keys) or not all(map(is_, keys, old_keys.values())):
        now = set(map(id, keys))
        for token in [token for token, key in old_keys.items() if id(key) not in now]:
            put(heap, known, token, None, ABSENT)
    if known.shape.kind == "set":
        before = set(map(id, old_keys.values()))
        keys = values = [key for key in keys if id(key) not in before]
    elif not all(map(is_, keys, old_keys.values())):
        return fill(heap, known)
    else:
        changed = map(is_not, values, old_values.values())
        for token, value in list(compress(zip(old_keys, values), changed)):
            put(heap, known, token, None, value)
        keys, values = keys[len(old_keys) :], values[len(old_keys) :]
    for key, value in zip(keys, values):
        put(heap, known, token_of(heap, known, key), key, value)
