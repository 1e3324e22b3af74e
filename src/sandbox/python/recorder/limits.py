"""Ends a program that passes a limit, and says where."""

from dataclasses import dataclass
from math import inf
from sys import setrecursionlimit as set_real_limit
from typing import TYPE_CHECKING, NoReturn

from . import host
from .spelling import quoted

if TYPE_CHECKING:
    from .stack import CallStack

DEEPEST = 50_000
CHECK_THE_LOOP = "check that its condition can become false"


@dataclass(slots=True)
class Limits:
    """As `Limits` in guest/host.ts. Each is a count, so a program ends at one step on every machine."""

    steps: float = inf
    lines: float = inf
    calls: float = inf
    prints: float = inf
    statements: float = inf


class Guard:
    def __init__(self, stack: "CallStack", limits: Limits) -> None:
        self.stack = stack
        self.limits = limits
        #: The count of steps at which there is next a limit to look at.
        self.next_limit = min(limits.lines, limits.steps - 1)
        #: The count of statements when the program last showed that it is getting somewhere.
        self.busy_since = 0
        self.last_statement = limits.statements
        self.recursion_limit = 1000
        self.deepest = self.recursion_limit

    def note_progress(self) -> None:
        self.busy_since = self.stack.statements
        self.last_statement = self.busy_since + self.limits.statements

    def set_recursion_limit(self, limit: int, /) -> None:
        """The program's limit counts its own calls. Python's is set higher, to leave room for ours."""
        set_real_limit(limit)
        set_real_limit(4 * min(limit, DEEPEST) + 200)
        self.recursion_limit, self.deepest = limit, min(limit, DEEPEST + 1)

    def refuse_call(self) -> NoReturn:
        if self.recursion_limit <= DEEPEST + 1:
            raise RecursionError("maximum recursion depth exceeded")
        self.stop(
            "runaway recursion: more than 50,000 calls are open",
            "check that every call comes nearer to a base case",
        )

    def end(self, status: str, **ending: object) -> NoReturn:
        self.stack.log.flush()
        host.halt({"status": status, **ending})

    def stop(self, problem: str, mend: str, place: int = 0, status: str = "done") -> NoReturn:
        fault = {"problem": problem, "mend": mend}
        self.end(status, fault=fault, place=place or self.stack.top.place)

    def stop_endless(self, problem: str, mend: str = CHECK_THE_LOOP) -> NoReturn:
        self.stop(problem, mend, self.endless_loop())

    def endless_loop(self) -> int:
        """The head of the innermost loop that has been going for most of the time, or 0. A loop in a
        helper, or inside this one, keeps beginning afresh."""
        stack, since = self.stack, self.busy_since
        frame = stack.top
        while frame.real:
            for head in stack.places[frame.place].loops:
                began = (frame.loops or {}).get(head, stack.statements)
                if began - since < (stack.statements - since) / 2:
                    return head
            frame = frame.below
        return 0

    def pass_limit(self) -> None:
        log, heap, limits = self.stack.log, self.stack.heap, self.limits
        if log.steps >= limits.steps - 1:
            place = self.endless_loop()
            mend = f"if this loop should have ended, {CHECK_THE_LOOP}" if place else "try a smaller input"
            self.stop("the program has reached its step limit", mend, place, "limit")
        run, left = ("long", "calls") if heap.is_followed else ("very long", "moves on the board")
        if heap.is_followed:
            log.change('["blind",0]')
        note = f"This is a {run} run. From here on, only {left} are steps."
        log.step(f'["note",{self.stack.top.place},{quoted(note)}]')
        self.next_limit = min(limits.calls if heap.is_followed else inf, limits.steps - 1)
        heap.is_followed = False


