"""The slow mode. It runs beside the recorder, and at each step reads every variable from Python's own
frames and walks all that they reach. It shares with the recorder only the choice of what to show."""

import json
import sys
from collections import OrderedDict, deque
from types import FrameType, FunctionType, MethodType
from typing import Any

from . import host, program
from .reading import class_fields, function_fields, function_name, word_for
from .recorder import Recorder, Tasks
from .scope import Scope, scopes_of
from .shapes import OPEN, is_users_class
from .spelling import PRIMITIVES


def tasks(recorder: Recorder) -> Tasks:
    stack = recorder.stack

    def fields_of(value: Any) -> dict[str, object]:
        cls = type(value)
        if cls is Scope:
            return value.fields()
        if cls is MethodType:
            return {"self": value.__self__}
        if cls is FunctionType:
            scopes = scopes_of("", dict(zip(value.__code__.co_freevars, value.__closure__ or ())))
            names = ("closure", "closure 2", "closure 3")
            return dict(zip(names, scopes)) | function_fields(value)
        if issubclass(cls, type):
            return class_fields(value)
        fields = {"args": value.args} if issubclass(cls, BaseException) else {}
        if issubclass(cls, tuple):
            fields |= zip(getattr(cls, "_fields", ()), value)
        if is_users_class(cls) or cls.__name__ in OPEN:
            slots = [name for one in cls.__mro__ for name in vars(one).get("__slots__", ())]
            only = OPEN.get(cls.__name__)
            for name in ("__dict__", *slots):
                try:
                    held = object.__getattribute__(value, name)
                except AttributeError:
                    continue
                more = held if name == "__dict__" else {name: held}
                fields |= {key: one for key, one in more.items() if not only or key in only}
        return fields

    def walk() -> None:
        # As Python shuts down, the picture stays as the program left it.
        if not stack.heap.is_followed:
            host.ask("unseen")
            return
        ids: dict[int, int] = {}
        reached: list[Any] = []

        def datum(value: Any) -> object:
            if spell := PRIMITIVES.get(id(type(value))):
                packed = json.loads(spell(value))
                return packed if type(packed) is not list else packed[1] if packed[1:] else {"text": packed[0]}
            if text := word_for(value, stack.heap.shape(type(value))):
                return {"text": text}
            if id(value) not in ids:
                reached.append(value)
                ids[id(value)] = len(reached)
            return {"ref": ids[id(value)]}

        def named(fields: dict[str, object]) -> dict[str, object]:
            return {name: datum(value) for name, value in fields.items()}

        frames = []
        real: FrameType | None = sys._getframe()
        while real and real is not stack.top.real:
            real = real.f_back
        while real:
            routine, code = stack.plan.routines.get(id(real.f_code)), real.f_code
            if routine and routine.kind == "function":
                own = {*code.co_varnames, *code.co_cellvars} - routine.declared
                variables = {name: value for name, value in real.f_locals.items() if name in own}
                frames.insert(0, {"function": code.co_name.strip("<>"), "variables": named(variables)})
            real = real.f_back
        shown: dict[str, object] = {}
        for root in stack.roots:
            if root.routine:
                shown |= {name: one for name, one in root.value.items() if root.routine.shows(name)}
            else:
                shown |= {f"{function_name(root.value)}.{name}": one for name, one in fields_of(root.value).items()}
        if shown:
            frames.insert(0, {"function": "globals", "variables": named(shown)})
        objects = {}
        for number, value in enumerate(reached, 1):
            cls = type(value)
            one = objects[number] = {"type": cls.__name__, "fields": named(fields_of(value))}
            base = next((it for it in (list, tuple, deque, bytearray, set, frozenset) if issubclass(cls, it)), None)
            if cls is list and value.__sizeof__() < [].__sizeof__():
                # CPython empties a list while it sorts it, and the picture is to keep it as it was.
                one["items"] = [datum(item) for item in stack.heap.known[id(value)].items]
            elif base and not hasattr(cls, "_fields"):
                one["items"] = [datum(item) for item in base.__iter__(value)]
            elif issubclass(cls, dict):
                pairs = (OrderedDict if issubclass(cls, OrderedDict) else dict).items(value)
                one["entries"] = [[datum(key), datum(held)] for key, held in pairs]
        host.ask("seen", json.dumps({"frames": frames, "objects": objects}))

    stack.on_step = walk
    return program.tasks(recorder)
