"""The tables that a trace's events and the rewritten code refer to by number."""

import json
from dataclasses import dataclass, field
from types import CodeType
from typing import Literal

from . import host

type Marker = dict[str, list[str]]


@dataclass(slots=True)
class Place:
    """A statement, and the variables that may have changed once it has begun."""

    event: str
    own_names: tuple[str, ...] = ()
    global_names: tuple[str, ...] = ()
    #: Variables that closures share, which live in cells.
    cell_names: tuple[str, ...] = ()
    #: The places of the heads of the loops around it, the innermost first.
    loops: tuple[int, ...] = ()
    #: Set for the head of a `for`, to which `continue` must step by itself.
    is_for: bool = False


@dataclass(slots=True)
class Routine:
    """One code object of the user's. Only a function's calls are steps."""

    code: CodeType
    kind: Literal["module", "function", "quiet"]
    number: int
    place: int
    parameters: tuple[str, ...] = ()
    has_receiver: bool = False
    #: The variables that only `def`, `class` and `import` bind, which are not shown.
    declared: frozenset[str] = frozenset()
    #: Where a file has `import *`: the variables that it binds itself.
    only: frozenset[str] | None = None

    def shows(self, name: str) -> bool:
        if name in self.declared or (name[:2] == name[-2:] == "__"):
            return False
        return self.only is None or name in self.only


@dataclass(slots=True)
class Plan:
    files: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=lambda: [Place("")])
    #: By the `id` of its code, since two code objects may be equal.
    routines: dict[int, Routine] = field(default_factory=dict)
    routine_count: int = 0
    unsent: dict[str, list[object]] = field(default_factory=dict)

    def add_file(self, name: str) -> None:
        self.files.append(name)
        self.unsent.setdefault("files", []).append(name)

    def add_place(self, line: int, column: int) -> int:
        """A place in the latest file."""
        number = len(self.places)
        self.places.append(Place(f'["line",{number}]'))
        self.unsent.setdefault("places", []).append((len(self.files) - 1, line, column))
        return number

    def add_routine(self, name: str, owner: str, shown: list[str], markers: list[Marker]) -> int:
        routine = {"name": name, "owner": owner, "parameters": shown, "markers": markers}
        self.unsent.setdefault("routines", []).append(routine)
        self.routine_count += 1
        return self.routine_count - 1

    def send(self) -> None:
        host.tell("tables", json.dumps(self.unsent))
        self.unsent = {}
