"""What a guest runs the user's code with, and notes its moves with."""

import gc
import json
import sys
from collections.abc import Callable
from math import isfinite
from types import ModuleType
from typing import Any

from .changes import read_unread
from .console import connect_keyboard, connect_screen
from .heap import Known
from .limits import Limits
from .loader import Loader
from .plan import Plan
from .probes import Probes, monitor
from .spelling import quoted
from .stack import CallStack

MOST_PRINTED = 5_000_000
collect_garbage = gc.collect

#: What a guest's `tasks` gives: the things that its harness can ask for.
type Tasks = dict[str, Callable[[Any], object]]


class Recorder:
    def __init__(self, files: dict[str, str], first: str, limits: Limits, is_stepped: bool) -> None:
        plan = Plan()
        self.stack = stack = CallStack(plan, limits)
        self.guard = stack.guard
        self.first = first
        #: Off while a lab plays games that nobody will step through.
        self.is_recording = True
        self.prints = 0
        self.printed = 0
        self.loader = Loader(plan, monitor(stack) if is_stepped else None, files)
        connect_screen(self.print)
        connect_keyboard(lambda: "")
        if is_stepped:
            Probes(stack).install()
            self.guard.set_recursion_limit(sys.getrecursionlimit())
            sys.setrecursionlimit = self.guard.set_recursion_limit
            sys.getrecursionlimit = lambda: self.guard.recursion_limit
            # A collection could run the user's `__del__` in the middle of a probe.
            gc.disable()
            gc.collect = self.collect

    def load(self, name: str = "__main__") -> ModuleType:
        """Runs the first file, as a module of this name."""
        module, path = self.loader.prepare(self.first)
        module.__name__ = name
        sys.modules[name] = module
        exec(self.loader.compile(path), vars(module))
        return module

    def collect(self, generation: int = 2) -> int:
        stack = self.stack
        stack.settle(stack.top)
        read_unread(stack.heap)
        roots: list[Known] = [*stack.roots, *(frame.known for frame in stack.paused.values())]
        frame = stack.top
        while frame.real:
            roots.append(frame.known)
            frame = frame.below
        stack.heap.keep_only(roots)
        return collect_garbage(generation)

    def use(self, name: str, *values: object) -> None:
        """Notes a use of the lab, which also shows that the program is getting somewhere."""
        self.guard.note_progress()
        self.tell("lab", f"{quoted(name)},{json.dumps([lab_value(one) for one in values])}")

    def ask[Answer](self, name: str, answer: Answer) -> Answer:
        """As `use`, for one that only asks."""
        if self.stack.log.steps < self.guard.limits.calls:
            self.tell("lab", f"{quoted(name)},{json.dumps([lab_value(answer)])}")
        return answer

    def tell(self, kind: str, rest: str) -> None:
        stack = self.stack
        if self.is_recording:
            stack.settle(stack.top)
            stack.step(f'["{kind}",{stack.top.place},{rest}]')

    def print(self, stream: str, text: str) -> None:
        stack, guard = self.stack, self.guard
        if not text or not self.is_recording or self.prints > guard.limits.prints:
            return
        if guard.limits.prints <= MOST_PRINTED:
            text = text if len(text) <= 300 else f"{text[:300]}…"
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            guard.stop_endless(
                "the program has printed more than 5,000,000 characters",
                "look for an endless loop, or print less",
            )
        if not stack.log.printing:
            stack.settle(stack.top)
            stack.release()
            if stack.log.steps >= guard.next_limit:
                guard.pass_limit()
        if stack.log.print(stream, stack.top.place, text):
            self.prints += 1
            if stack.on_step:
                stack.on_step()


def lab_value(value: Any) -> object:
    cls = type(value)
    if cls is int and abs(value) < 2**53 or cls is float and isfinite(value):
        return value
    if cls is list or cls is tuple:
        return f"[{', '.join(str(lab_value(one)) for one in value[:8])}]"
    if cls is str:
        return repr(value[:60])
    return repr(value) if cls is bool or cls is float or value is None else "{…}"
