"""The objects that the trace has, each with what the trace says that it holds."""

import json
from sys import getrefcount
from types import FunctionType, MethodType
from typing import Any

from . import host
from .log import Log
from .plan import Routine
from .reading import ABSENT, class_fields, function_fields, function_name, instance_fields, word_for
from .scope import Scope, scopes_of
from .shapes import Kind, Shape, shape_of
from .spelling import LARGEST_EXACT, PRIMITIVES, quoted, word


class Known:
    """An object, or a frame's variables. It keeps the object alive, so that its `id` stays its own."""

    __slots__ = ("id", "value", "shape", "fields", "items", "keys", "values", "is_plain", "routine")

    def __init__(self, number: int, value: Any, shape: Shape) -> None:
        self.id = number
        self.value = value
        self.shape = shape
        self.fields: dict[str, object] = {}
        #: A list's items. A collection that is too long to follow has none of these three.
        self.items: list[object] | None = None
        #: A map's or a set's keys and values, by `token_of` the key.
        self.keys: dict[object, object] | None = None
        self.values: dict[object, object] | None = None
        #: Whether looking a key up in it runs none of the user's code.
        self.is_plain = True
        #: For a module, whose `value` is its globals.
        self.routine: Routine | None = None

    def held(self) -> list[object]:
        entries = (*self.keys.values(), *self.values.values()) if self.keys and self.values else ()
        return [*self.fields.values(), *(self.items or ()), *entries]


FRAME = Shape(object, "")
MODULE = Shape(dict, "", "module")


class Heap:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.known: dict[int, Known] = {}
        #: By the `id` of a module's globals or an instance's `__dict__`: whose it is.
        self.owners: dict[int, Known] = {}
        #: Objects that the trace has been told of, but not yet of what they hold.
        self.unread: list[Known] = []
        #: The `id`s of values that something has let go of.
        self.dropped: list[int] = []
        self.is_followed = True
        self.count = 0
        self.shapes: dict[int, Shape] = {id(Scope): Shape(Scope, "", "scope")}
        self.types: dict[tuple[str, Kind], int] = {}

    def shape(self, cls: type) -> Shape:
        return self.shapes.get(id(cls)) or self.shapes.setdefault(id(cls), shape_of(cls))

    def new_id(self) -> int:
        self.count += 1
        return self.count

    def allocate(self, value: object, shape: Shape, name: str) -> Known:
        number = self.types.get((name, shape.kind))
        if number is None:
            number = self.types[name, shape.kind] = len(self.types)
            brackets = {"brackets": "()"} if shape.base is tuple else {}
            host.tell("type", json.dumps({"name": name, "kind": shape.kind, **brackets}))
        known = Known(self.new_id(), value, shape)
        self.log.change(f'["allocate",{known.id},{number}]')
        return known

    def pack(self, value: Any) -> str:
        """A value as an event has it. An object that is new here is left in `unread`."""
        cls = type(value)
        if cls is int and -LARGEST_EXACT < value < LARGEST_EXACT:
            return f"{value}"
        if known := self.known.get(id(value)):
            return f"[{known.id}]"
        if spell := PRIMITIVES.get(id(cls)):
            return spell(value)
        shape = self.shape(cls)
        if not shape.base and (text := word_for(value, shape)):
            return word(text)
        name = function_name(value) if shape.kind == "function" else shape.name
        if not self.is_followed:
            return word(name)
        known = self.allocate(value, shape, value.name if cls is Scope else name)
        self.known[id(value)] = known
        if shape.dictionary:
            self.owners[id(shape.dictionary.__get__(value))] = known
        self.unread.append(known)
        return f"[{known.id}]"

    def write(self, known: Known, name: str, value: object) -> None:
        """Records that a variable or a field now holds a value, or is gone, if that is news."""
        old = known.fields.get(name, ABSENT)
        if old is value:
            return
        if id(old) in self.known:
            self.dropped.append(id(old))
        if value is ABSENT:
            del known.fields[name]
            self.log.change(f'["write",{known.id},{quoted(name)}]')
        else:
            known.fields[name] = value
            self.log.change(f'["write",{known.id},{quoted(name)},{self.pack(value)}]')

    def fields_of(self, known: Known) -> dict[str, object]:
        value, shape = known.value, known.shape
        if known.routine:
            return {name: held for name, held in value.items() if known.routine.shows(name)}
        if shape.kind == "scope":
            return value.fields()
        if shape.kind != "function":
            return instance_fields(value, shape)
        if shape.type is MethodType:
            return {"self": value.__self__}
        if shape.type is not FunctionType:
            return class_fields(value)
        cells = dict(zip(value.__code__.co_freevars, value.__closure__ or ()))
        maker = value.__code__.co_qualname.split(".<locals>")[0]
        scopes = enumerate(scopes_of(maker, cells), 1)
        closures = {"closure" if at == 1 else f"closure {at}": scope for at, scope in scopes}
        return closures | function_fields(value)

    def release(self) -> None:
        """Lets go of what only the recorder still holds, so that `__del__` runs and files close."""
        while self.dropped:
            known = self.known.get(self.dropped.pop())
            # One reference is `known`'s, and one is the argument.
            if known and getrefcount(known.value) == 2:
                self.forget(known)

    def forget(self, known: Known) -> None:
        del self.known[id(known.value)]
        if known.shape.dictionary:
            self.owners.pop(id(known.shape.dictionary.__get__(known.value)), None)
        self.dropped += map(id, known.held())
        known.value = None
        known.fields, known.items, known.keys, known.values = {}, None, None, None

    def keep_only(self, roots: list[Known]) -> None:
        """Forgets all that the picture no longer reaches, as a cycle of garbage."""
        reached = set(roots)
        for known in roots:
            for value in known.held():
                if (found := self.known.get(id(value))) and found not in reached:
                    reached.add(found)
                    roots.append(found)
        for known in [one for one in self.known.values() if one not in reached]:
            self.forget(known)
