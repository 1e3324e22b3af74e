"""Gathers events as JSON, and hands them to the host a chunk at a time."""

from . import host
from .spelling import quoted

#: About as many values as a seek can unpack within half a millisecond.
CHUNK_WEIGHT = 500


class Log:
    __slots__ = ("events", "steps", "room", "printing", "printed")

    def __init__(self) -> None:
        self.events: list[str] = []
        self.steps = 0
        #: How many events this chunk holds. A large event takes the room of many.
        self.room = CHUNK_WEIGHT
        #: `print` writes in pieces, which make one step: how its event begins, and the pieces.
        self.printing = ""
        self.printed: list[str] = []

    def change(self, event: str, weight: int = 0) -> None:
        self.room -= weight
        if self.printing or len(self.events) >= self.room:
            self.make_room()
        self.events.append(event)

    def step(self, event: str) -> None:
        # An unwinding stays here until it is known to be caught.
        if self.printing or (len(self.events) >= self.room and not event.startswith('["throw"')):
            self.make_room()
        self.events.append(event)
        self.steps += 1

    def print(self, stream: str, place: int, text: str) -> bool:
        """Says whether this began a step."""
        start = f'["{stream}",{place},'
        is_new = start != self.printing
        if is_new:
            self.make_room()
            self.printing = start
            self.steps += 1
        self.printed.append(text)
        return is_new

    def end_printing(self) -> None:
        if self.printing:
            self.events.append(f'{self.printing}{quoted("".join(self.printed))}]')
            self.printing, self.printed = "", []

    def make_room(self) -> None:
        self.end_printing()
        if len(self.events) >= self.room:
            self.flush()

    def drop_unwinding(self) -> None:
        """The calls that a fault unwinds stay open, so the last step shows the stack as it was."""
        while not self.printing and self.events and self.events[-1].startswith('["throw"'):
            self.events.pop()
            self.steps -= 1

    def flush(self) -> None:
        self.end_printing()
        events, self.events, self.room = self.events, [], CHUNK_WEIGHT
        if events:
            host.tell("events", f'{self.steps} [{",".join(events)}]')
