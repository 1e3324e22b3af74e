"""One call, or the top-level code of a file or a class."""

from collections.abc import Mapping
from types import FrameType
from typing import TYPE_CHECKING, Any

from .plan import Routine

if TYPE_CHECKING:
    from .effects import Touch
    from .heap import Known
    from .scope import Scope


class Frame:
    __slots__ = (
        *("real", "routine", "variables", "known", "module", "below", "place", "is_recorded"),
        *("touches", "held", "loops", "scopes"),
    )

    def __init__(self, real: FrameType | None, routine: Routine, module: "Known") -> None:
        self.real = real
        self.routine = routine
        self.variables: Mapping[str, Any] = {}
        #: The variables as the trace has them.
        self.known = module
        self.module = module
        self.below = self
        self.place = routine.place
        #: Whether the trace has its call, and so must have its end.
        self.is_recorded = False
        #: What the store or the call that it is making may change.
        self.touches: "list[Touch] | None" = None
        #: The object and the key of a statement such as `a[i] += 1`.
        self.held: Any = None
        #: When each loop began, in statements, by the place of its head.
        self.loops: dict[int, int] | None = None
        #: For each variable that it shares with closures, the scope that has it.
        self.scopes: "dict[str, Scope] | None" = None
