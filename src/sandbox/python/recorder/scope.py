"""The variables of one call that closures use."""

from types import CellType
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from .reading import ABSENT

if TYPE_CHECKING:
    from .frame import Frame


class Scope:
    """It outlives its frame, and is drawn as an object once a function keeps it."""

    __slots__ = ("name", "cells", "frame", "__weakref__")

    def __init__(self, name: str, cells: dict[str, CellType], frame: "Frame | None") -> None:
        self.name = name
        self.cells = cells
        self.frame = frame
        for cell in cells.values():
            SCOPES[id(cell)] = self

    def read(self, name: str) -> object:
        try:
            return self.cells[name].cell_contents
        except ValueError:
            return ABSENT

    def fields(self) -> dict[str, object]:
        return {name: value for name in self.cells if (value := self.read(name)) is not ABSENT}


#: By the `id` of each of its cells.
SCOPES: WeakValueDictionary[int, Scope] = WeakValueDictionary()


def scopes_of(name: str, cells: dict[str, CellType]) -> list[Scope]:
    """The scopes that hold some cells. Those of a lambda or a comprehension have none until now."""
    cells = {key: cell for key, cell in cells.items() if key != "__class__"}
    loose = {key: cell for key, cell in cells.items() if id(cell) not in SCOPES}
    made = [Scope(name, loose, None)] if loose else []
    return list(dict.fromkeys([*made, *(SCOPES[id(cell)] for cell in cells.values())]))
