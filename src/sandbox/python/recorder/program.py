"""The guest for any program: it runs the first file as `python FILE` would."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn, TypedDict

from .console import connect_keyboard
from .recorder import Recorder, Tasks, collect_garbage
from .shapes import is_users_module
from .spelling import quoted
from .world import reseed


class Start(TypedDict):
    args: list[str]
    typed: list[str]
    isInputEnded: bool
    random: int


def tasks(recorder: Recorder) -> Tasks:
    def start(job: Start) -> None:
        lines = iter(job["typed"])

        def next_line() -> str:
            line = next(lines, None)
            if line is None:
                if not job["isInputEnded"]:
                    recorder.stack.settle(recorder.stack.top)
                    recorder.stack.release()
                    recorder.guard.end("waiting")
                return ""
            recorder.tell("input", quoted(f"{line}\n"))
            return f"{line}\n"

        connect_keyboard(next_line)
        os._exit = lambda status: leave(recorder, status)
        sys.argv = [recorder.first, *job["args"]]
        reseed(job["random"])
        code: Any = None
        try:
            recorder.load()
        except SystemExit as leaving:
            code = leaving.code
        if code is not None and not isinstance(code, int):
            print(code, file=sys.stderr)
            code = 1
        atexit._run_exitfuncs()
        shut_down(recorder)
        flush_files()
        leave(recorder, code or 0)

    return {"start": start}


def leave(recorder: Recorder, status: int) -> NoReturn:
    recorder.stack.settle(recorder.stack.top)
    recorder.stack.release()
    recorder.guard.end("done", exitCode=status % 256)


def flush_files() -> None:
    """Python closes at its end the files that a program has left open."""
    for one in gc.get_objects():
        if issubclass(type(one), (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
            with suppress(OSError, ValueError):
                one.flush()


def shut_down(recorder: Recorder) -> None:
    """Drops the globals, as Python does at its end. What `__del__` prints is still recorded."""
    stack = recorder.stack
    stack.release()
    stack.heap.is_followed, stack.guard.limits.calls = False, 0
    if not any(hasattr(shape.type, "__del__") and shape.dictionary for shape in stack.heap.shapes.values()):
        return
    stack.heap.keep_only([])
    for root in stack.roots:
        root.fields = {}
    modules: list[ModuleType] = [one for one in sys.modules.values() if is_users_module(one)]
    for module in modules:
        for name, value in list(vars(module).items()):
            if not callable(value) and not isinstance(value, ModuleType) and name[:2] != "__":
                del value
                vars(module)[name] = None
    collect_garbage()
