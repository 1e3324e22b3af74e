"""Words an exception that nothing caught, and finds the user's line."""

import traceback
from opcode import opmap
from types import FrameType

from .shapes import FOLDER

type Fault = dict[str, object]

#: As `UNREADABLE` in trace/fault.ts.
UNREADABLE = "the code cannot be read"
#: Parts of the standard library that need a screen or a system.
SCREENS = ("tkinter", "turtle", "curses", "pygame")
NETWORK = ("socket", "urllib.request")


def place_of(path: str | None, line: int | None) -> Fault:
    return {"file": path.removeprefix(FOLDER), "line": line} if path and line else {}


def innermost(frames: list[tuple[FrameType, int]]) -> Fault:
    """A call that has yet to begin is its caller's fault."""
    for frame, line in reversed(frames):
        code = frame.f_code
        if code.co_filename.startswith(FOLDER) and code.co_code[frame.f_lasti] != opmap["RESUME"]:
            return place_of(code.co_filename, line)
    return {}


def standing(frame: FrameType) -> Fault:
    """The user's line that is running."""
    return innermost(list(traceback.walk_stack(frame))[::-1])


def fault_of(error: BaseException) -> Fault:
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(FOLDER):
        mend = "mend the indentation" if isinstance(error, IndentationError) else "mend the syntax"
        place = place_of(error.filename, error.lineno)
        return {"problem": f"{UNREADABLE}: {error.msg}", "mend": mend, **place, "column": error.offset or 1}
    problem, mend = words_for(error)
    place = innermost(list(traceback.walk_tb(error.__traceback__)))
    return {"problem": problem, "mend": mend, **place}


def words_for(error: BaseException) -> tuple[str, str]:
    if isinstance(error, ModuleNotFoundError) and error.name:
        if error.name.partition(".")[0] in SCREENS:
            return (
                f"{error.name} is not available, since a program has no window here",
                "step through a part that only prints and reads",
            )
        return (
            f"there is no module {error.name} here",
            "use the standard library and your own files: no package can be installed",
        )
    summary = traceback.TracebackException.from_exception(error, limit=-1, lookup_lines=False)
    lines = (line.strip() for line in summary.format_exception_only())
    problem = next((line for line in lines if line.startswith(summary.exc_type_str)), "")[:300]
    if isinstance(error, RecursionError):
        return problem, "check that every call comes nearer to a base case, or call sys.setrecursionlimit"
    if isinstance(error, MemoryError):
        return "the code has asked for more memory than there is", "make the list or the text smaller"
    if isinstance(error, EOFError):
        return problem, "give the program more input"
    if any(frame.f_globals.get("__name__") in NETWORK for frame, _ in traceback.walk_tb(error.__traceback__)):
        return "a program has no network here", "keep what it would fetch in a file beside it"
    if problem == "RuntimeError: can't start new thread":
        return "threads are not available here", "call the function directly, or use asyncio"
    return problem, "step through the code to see its variables there"
