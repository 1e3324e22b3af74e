"""The open calls. It turns what their frames do into steps."""

import sys
from collections.abc import Callable
from functools import cached_property
from inspect import CO_GENERATOR
from types import CodeType, FrameType, FunctionType
from typing import Any

from .changes import read_unread
from .effects import Effects, Touch
from .frame import Frame
from .heap import FRAME, MODULE, Heap, Known
from .limits import Guard, Limits
from .log import Log
from .plan import Plan, Routine
from .reading import ABSENT, class_fields, error_text, function_fields, is_users_function
from .shapes import FOLDER, is_users_class, members_of
from .spelling import quoted, word

#: How far below one of the monitor's callbacks the program's frame is.
CALLER = 1


class CallStack:
    def __init__(self, plan: Plan, limits: Limits) -> None:
        self.plan = plan
        self.places = plan.places
        self.log = Log()
        self.heap = Heap(self.log)
        self.effects = Effects(self.heap)
        self.guard = Guard(self, limits)
        outside = Routine(CallStack.__init__.__code__, "quiet", 0, 0)
        self.top = Frame(None, outside, Known(0, {}, MODULE))
        self.depth = 0
        self.statements = 0
        self.paused: dict[FrameType, Frame] = {}
        self.roots: dict[Known, None] = {}
        #: Called before each line and as a call ends, for a lab that watches a variable.
        self.watch: Callable[[], None] | None = None
        #: Called as a function is entered, with its name and its arguments.
        self.on_enter: Callable[[str, list[object]], None] | None = None
        #: Called at each step, for the slow mode.
        self.on_step: Callable[[], None] | None = None

    def step(self, event: str) -> None:
        if self.heap.unread:
            read_unread(self.heap)
        if self.log.steps >= self.guard.next_limit:
            self.guard.pass_limit()
        self.log.step(event)
        if self.on_step:
            self.on_step()

    def at(self, place: int) -> None:
        """A statement is about to run."""
        self.statements += 1
        if self.statements > self.guard.last_statement:
            self.guard.stop_endless("this looks like an endless loop")
        top, heap = self.top, self.heap
        if not heap.is_followed:
            top.place = place
            return
        self.settle(top)
        top.touches = None
        if heap.dropped:
            self.release()
        if self.watch:
            self.watch()
        top.place = place
        self.step(self.places[place].event)

    def pass_by(self, place: int) -> None:
        """As `at`, for a statement that is no step."""
        self.settle(self.top)
        self.top.touches = None
        self.top.place = place

    def release(self) -> None:
        if self.heap.unread:
            read_unread(self.heap)
        self.heap.release()

    def read(self, touches: list[Touch]) -> None:
        heap = self.heap
        if heap.unread:
            read_unread(heap)
        for reader, known, key in touches:
            if known.value is not None and heap.is_followed:
                reader(heap, known, key)

    def settle(self, frame: Frame) -> None:
        """Records what a frame's statement has changed so far."""
        heap = self.heap
        if not heap.is_followed:
            return
        if frame.touches:
            self.read(frame.touches)
        if self.effects.volatile:
            self.read(self.effects.volatile)
        place = self.places[frame.place]
        for name in place.own_names:
            heap.write(frame.known, name, frame.variables.get(name, ABSENT))
        for name in place.global_names:
            heap.write(frame.module, name, frame.module.value.get(name, ABSENT))
        if frame.scopes:
            for name in place.cell_names:
                self.share(frame, name)

    def share(self, frame: Frame, name: str) -> None:
        """A variable that closures keep shows in its scope, and in the call that made it."""
        scope = frame.scopes and frame.scopes.get(name)
        if not scope:
            return
        if known := self.heap.known.get(id(scope)):
            self.heap.write(known, name, scope.read(name))
        if scope.frame and scope.frame.routine.shows(name):
            self.heap.write(scope.frame.known, name, scope.read(name))

    def root(self, holder: Any) -> None:
        """Shows a class's data, or a function's attributes and defaults, among the globals."""
        if not self.heap.is_followed:
            return
        if issubclass(type(holder), type) and is_users_class(holder):
            has_fields = bool(class_fields(holder))
            for member in list(members_of(holder).values()):
                if type(member) is FunctionType:
                    self.root(member)
        else:
            has_fields = type(holder) is FunctionType and is_users_function(holder)
            has_fields = has_fields and bool(function_fields(holder))
        if has_fields:
            self.heap.pack(holder)
            self.add_root(self.heap.known[id(holder)])

    def add_root(self, known: Known) -> None:
        if known not in self.roots:
            self.roots[known] = None
            self.log.change(f'["root",{known.id}]')

    def push(self, frame: Frame) -> None:
        frame.below = self.top
        self.top = frame
        self.depth += 1

    def module_of(self, real: FrameType, routine: Routine) -> Known:
        known = self.heap.owners.get(id(real.f_globals))
        if not known:
            known = self.heap.allocate(real.f_globals, MODULE, real.f_code.co_filename[len(FOLDER) :])
            known.routine = routine
            self.heap.owners[id(real.f_globals)] = known
            self.add_root(known)
        return known

    def on_start(self, code: CodeType, _offset: int) -> None:
        real, routine, heap = sys._getframe(CALLER), self.plan.routines[id(code)], self.heap
        if self.depth >= self.guard.deepest:
            self.guard.refuse_call()
        self.settle(self.top)
        frame = Frame(real, routine, self.module_of(real, routine))
        if routine.kind != "function":
            frame.place = self.top.place
            return self.push(frame)
        frame.variables = variables = real.f_locals
        frame.known = Known(heap.new_id(), None, FRAME)
        values = [variables[name] for name in routine.parameters]
        is_from_library = real.f_back is not self.top.real and bool(values)
        if is_from_library and routine.has_receiver:
            self.read(self.effects.of_unknown(values[0], ()))
        frame.is_recorded = self.log.steps < self.guard.limits.calls
        self.push(frame)
        if frame.is_recorded:
            self.record_call(frame, values)
        if self.on_enter:
            self.on_enter(code.co_name, values)

    def record_call(self, frame: Frame, values: list[object]) -> None:
        heap, routine = self.heap, frame.routine
        is_new = routine.has_receiver and id(values[0]) not in heap.known
        frame.known.fields = fields = dict(zip(routine.parameters, values))
        packed = ",".join([f"{quoted(name)},{heap.pack(value)}" for name, value in fields.items()])
        receiver = heap.known.get(id(values[0])) if routine.has_receiver and heap.is_followed else None
        creates = is_new and receiver and routine.code.co_name in ("__init__", "__post_init__")
        start = f'["{"create" if creates else "call"}",{frame.place},{frame.known.id},{routine.number}'
        self.step(f"{start},{receiver.id if receiver else 0},[{packed}]]")

    def on_resume(self, code: CodeType, _offset: int, _error: object = None) -> None:
        routine = self.plan.routines.get(id(code))
        if not routine:
            return
        real = sys._getframe(CALLER)
        frame = self.paused.pop(real, None)
        self.settle(self.top)
        if not frame:
            # A generator expression, or a generator that is closed before it has begun.
            frame = Frame(real, routine, self.module_of(real, routine))
            frame.place = self.top.place
        self.push(frame)
        frame.is_recorded = frame.is_recorded and self.log.steps < self.guard.limits.calls
        if frame.is_recorded:
            self.step(f'["resume",{frame.place},{frame.known.id}]')

    def on_return(self, _code: CodeType, _offset: int, value: object) -> None:
        self.close("return", value)

    def on_yield(self, code: CodeType, _offset: int, value: object) -> None:
        frame = self.top
        if frame.real and frame.routine.kind == "function":
            self.paused[frame.real] = frame
        # What an `await` hands up is the event loop's business.
        self.close("pause", value if code.co_flags & CO_GENERATOR else None)

    def on_unwind(self, _code: CodeType, _offset: int, error: BaseException) -> None:
        if self.top.real is sys._getframe(CALLER):
            self.close("throw", error)

    def close(self, how: str, value: Any) -> None:
        frame, heap = self.top, self.heap
        if frame.routine.kind != "quiet":
            self.settle(frame)
        elif frame.touches:
            self.read(frame.touches)
        frame.touches = None
        if self.watch:
            self.watch()
        self.top = frame.below
        self.depth -= 1
        if frame.is_recorded:
            shown = word(error_text(value)) if how == "throw" else None
            shown = shown or (None if value is None else heap.pack(value))
            self.step(f'["{how}",{frame.place},{shown}]' if shown else f'["{how}",{frame.place}]')
        heap.dropped.append(id(value))
        if how != "pause" and frame.routine.kind == "function":
            self.let_go(frame)

    def let_go(self, frame: Frame) -> None:
        fields = frame.known.fields
        caller = frame.routine.has_receiver and frame.real and frame.real.f_back
        if caller and caller.f_code is cached_property.__get__.__code__:
            # It goes on to store the result, though the statement only reads.
            receiver = fields.get(frame.routine.parameters[0])
            self.top.touches = [*(self.top.touches or ()), *self.effects.touch(receiver)]
        if self.heap.is_followed:
            self.heap.dropped += map(id, fields.values())
        for scope in frame.scopes.values() if frame.scopes else ():
            if scope.frame is frame:
                scope.frame = None
                self.heap.dropped.append(id(scope))
