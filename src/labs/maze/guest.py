"""This file runs inside Python, as part of the recorder's package. guest.ts is its twin."""

import builtins
import sys
from inspect import iscoroutine
from typing import Any, TypedDict

from .limits import DEEPEST
from .recorder import Recorder, Tasks
from .world import reseed

#: A legal search shows each square at most once from each side, and once more as it comes back.
SHOWS_A_SQUARE = 10
#: Each name as Python writes it, and as the assignment's Java does.
SOLVE = ("solve_maze", "solveMaze")
SHOW = ("show_position", "showPosition")
END = ("end_square", "endSquare")


class Setup(TypedDict):
    maze: list[list[int]]
    start: list[int]
    random: int
    shows: bool


def tasks(recorder: Recorder) -> Tasks:
    stack, guard = recorder.stack, recorder.guard

    def solve(setup: Setup) -> None:
        maze = setup["maze"]
        left = SHOWS_A_SQUARE * len(maze) * len(maze[0]) + 1000
        has_begun = was_end = False

        def note(name: str, values: list[object]) -> None:
            nonlocal left
            left -= 1
            if left < 0:
                guard.stop(
                    "the search shows the same squares again and again, in runaway recursion or an endless loop",
                    "mark each square visited, and return at once from one that is",
                )
            recorder.use(name, *values[:3])

        def show_position(r: object, c: object, depth: object) -> None:
            note("showPosition", [r, c, depth])

        def on_enter(name: str, values: list[object]) -> None:
            """The file may start the search itself, and may have a show_position of its own."""
            nonlocal has_begun
            has_begun = has_begun or name in SOLVE
            if name in (SHOW if setup["shows"] else SOLVE):
                note("showPosition" if setup["shows"] else "position", values)

        def watch() -> None:
            nonlocal was_end
            if was_end != bool(names.get(END[0]) or names.get(END[1])):
                was_end = not was_end
                recorder.use("endSquare", was_end)

        visited = [[False] * len(row) for row in maze]
        given = dict.fromkeys(END, False) | dict.fromkeys(SHOW, show_position)
        vars(builtins).update(given, maze=maze, visited=visited)
        reseed(setup["random"])
        sys.setrecursionlimit(2 * DEEPEST)
        stack.on_enter = on_enter
        names: dict[str, Any] = vars(recorder.load("solver"))
        solver = next((names[name] for name in SOLVE if callable(names.get(name))), None)
        if not solver:
            guard.stop("the code has no function solve_maze", "write def solve_maze(r, c, depth):")
        stack.watch = watch
        if has_begun:
            watch()
        elif iscoroutine(solver(*setup["start"], 0)):
            guard.stop("solve_maze is async, and nothing waits for it", "remove async and await")

    return {"solve": solve}
