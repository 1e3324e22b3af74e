"""What rewritten code calls. Each probe comes right before the store or the call that it announces,
so the next probe in the same frame knows that one to be over."""

import builtins
import operator
import sys
from collections import defaultdict, deque
from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any

from .changes import compare_fields
from .effects import Touch
from .scope import Scope, scopes_of
from .shortcuts import at_end, at_key
from .spelling import PRIMITIVES
from .stack import CallStack

#: No program can spell a name that begins so.
PREFIX = "chalkstep "


class Probes:
    def __init__(self, stack: CallStack) -> None:
        self.stack = stack
        self.effects = stack.effects
        self.routines = stack.plan.routines
        #: The values that a probe was shown, on their way back to the code that uses them.
        self.handed: list[object] = []

    def install(self) -> None:
        stack = self.stack
        own = "call spread field item look hold held update loop share declared".split()
        probes = {name: getattr(self, name) for name in own}
        probes |= {"at": stack.at, "pass_by": stack.pass_by, "take": self.handed.pop}
        vars(builtins).update({PREFIX + name: probe for name, probe in probes.items()})

    def begin(self, touches: list[Touch] | None) -> None:
        top = self.stack.top
        if top.touches:
            self.stack.read(top.touches)
        top.touches = touches

    def call(self, function: Any, /, *values: object) -> object:
        """`f(a, b)` is `call(f, a, b)(take(), take())`, so the call itself is still the user's own."""
        if self.stack.top.touches:
            self.begin(None)
        inner = function.__func__ if type(function) is MethodType else function
        if type(inner) is not FunctionType or id(inner.__code__) not in self.routines:
            self.before_library(function, values, True)
        self.handed += values[::-1]
        return function

    def spread(self, stars: str, function: Any, /, *values: Any) -> object:
        """As `call`, where `stars` marks each argument as plain (`.`), named (`=`), `*` or `**` (`#`)."""
        self.begin(None)
        inner = function.__func__ if type(function) is MethodType else function
        if type(inner) is not FunctionType or id(inner.__code__) not in self.routines:
            parts = (
                value if star == "*" else value.values() if star == "#" else (value,)
                for star, value in zip(stars, values)
            )
            self.before_library(function, tuple([one for part in parts for one in part]), False)
        self.handed += values[::-1]
        return function

    def before_library(self, function: object, values: tuple[object, ...], is_simple: bool) -> None:
        stack = self.stack
        if function is print:
            stack.log.end_printing()
        elif function is not len and stack.heap.is_followed:
            stack.top.touches = self.effects.of_call(function, values, is_simple)
            if function is exec or function is eval:
                stack.top.touches += self.effects.touch(stack.top.module.value)

    def field(self, target: object) -> object:
        """`a.x = …` is `field(a).x = …`."""
        touches = self.effects.touch(target, compare_fields)
        if issubclass(type(target), (type, FunctionType)):
            touches.append((self.root, self.stack.top.module, target))
        self.begin(touches)
        return target

    def root(self, _heap: object, _known: object, holder: object) -> None:
        self.stack.root(holder)

    def item(self, target: object, key: object) -> object:
        """`a[i] = …` is `item(a, i)[take()] = …`."""
        self.begin(self.effects.of_method(target, "__setitem__", (key,)))
        self.handed.append(key)
        return target

    def look(self, target: object, key: object) -> object:
        """As `item`, for reading, which adds to a `defaultdict`."""
        if issubclass(type(target), defaultdict):
            self.begin(self.effects.touch(target, at_key, key))
        self.handed.append(key)
        return target

    def hold(self, target: object, *key: object) -> object:
        """`a[i] += …` works out `a` and `i` once, and uses them twice."""
        self.stack.top.held = (target, *key)
        return self.look(target, *key) if key else target

    def held(self) -> object:
        top = self.stack.top
        (target, *key), top.held = top.held, None
        return self.item(target, *key) if key else self.field(target)

    def update(self, name: str, target: object, value: object) -> Callable[[Any, Any], object]:
        """`a += b` is `a = update("iadd", a, b)(take(), take())`, and may change `a` itself."""
        if id(type(target)) not in PRIMITIVES:
            is_appended = name == "iadd" and (type(target) is list or type(target) is deque)
            touch, touch_all = self.effects.touch, self.effects.of_unknown
            self.begin(touch(target, at_end) if is_appended else touch_all(target, ()))
        self.handed += (value, target)
        return getattr(operator, name)

    def loop(self, head: int) -> None:
        top = self.stack.top
        top.loops = top.loops or {}
        top.loops[head] = self.stack.statements

    def share(self, closure: FunctionType) -> None:
        """Finds a call's cells, by a lambda that uses them all."""
        top = self.stack.top
        code = top.routine.code
        cells = dict(zip(closure.__code__.co_freevars, closure.__closure__ or ()))
        own = {name: cell for name, cell in cells.items() if name in code.co_cellvars}
        # The scope must be alive for `scopes_of` to find it.
        made = Scope(code.co_name, own, top)
        scopes = [made, *scopes_of(code.co_name, cells)]
        top.scopes = {name: scope for scope in scopes for name in scope.cells}

    def declared(self, value: object) -> None:
        self.stack.root(value)


def monitor(stack: CallStack) -> Callable[[Any], None]:
    """Has Python report calls and their ends. Returns a way to name a code object for that."""
    watching, events, tool = sys.monitoring, sys.monitoring.events, sys.monitoring.DEBUGGER_ID
    watching.use_tool_id(tool, "chalkstep")
    local = {
        events.PY_START: stack.on_start,
        events.PY_RESUME: stack.on_resume,
        events.PY_RETURN: stack.on_return,
        events.PY_YIELD: stack.on_yield,
    }
    # These cannot be asked for in some code alone.
    everywhere = {events.PY_THROW: stack.on_resume, events.PY_UNWIND: stack.on_unwind}
    for event, callback in (local | everywhere).items():
        watching.register_callback(tool, event, callback)
    watching.set_events(tool, sum(everywhere))
    return lambda code: watching.set_local_events(tool, code, sum(local))
