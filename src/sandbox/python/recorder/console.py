"""The standard streams."""

import builtins
import getpass
import io
import os
import sys
from codecs import getincrementaldecoder
from collections.abc import Callable
from functools import wraps
from typing import Any


class Screen(io.RawIOBase):
    def __init__(self, show: Callable[[str], None], number: int) -> None:
        self.show = show
        self.number = number
        self.decode = getincrementaldecoder("utf-8")("replace").decode

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.number

    def write(self, data: Any) -> int:
        self.show(self.decode(bytes(data)))
        return len(data)


class Keyboard(io.RawIOBase):
    """A line arrives when the program is ready for one."""

    def __init__(self, next_line: Callable[[], str]) -> None:
        self.next_line = next_line
        self.rest = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        self.rest = self.rest or self.next_line().encode(errors="replace")
        size = min(len(buffer), len(self.rest))
        buffer[:size], self.rest = self.rest[:size], self.rest[size:]
        return size


def connect_screen(show: Callable[[str, str], None]) -> None:
    def stream(name: str, number: int) -> io.TextIOWrapper:
        screen: Any = Screen(lambda text: show(name, text), number)
        return io.TextIOWrapper(screen, "utf-8", "backslashreplace", write_through=True)

    sys.stdout = sys.__stdout__ = stream("output", 1)
    sys.stderr = sys.__stderr__ = stream("error", 2)


def connect_keyboard(next_line: Callable[[], str]) -> None:
    """`next_line` gives a line with its end, or nothing at the end of the input."""
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(io.BufferedReader(Keyboard(next_line)), "utf-8")


def connect_descriptors() -> None:
    """Leads the other ways to a terminal, as `open(0)`, to the same streams."""
    real_open, real_read, real_write = open, os.read, os.write

    def stream_at(file: object) -> Any:
        is_standard = type(file) is int and 0 <= file <= 2
        return (sys.__stdin__, sys.__stdout__, sys.__stderr__)[file] if is_standard else None

    @wraps(real_open)
    def open_file(file: Any, mode: str = "r", *values: Any, **named: Any) -> Any:
        if stream := stream_at(file):
            return stream.buffer if "b" in mode else stream
        return real_open(file, mode, *values, **named)

    def read(file: int, size: int, /) -> bytes:
        return stream.buffer.read1(size) if (stream := stream_at(file)) else real_read(file, size)

    def write(file: int, data: bytes, /) -> int:
        return stream.buffer.write(data) if (stream := stream_at(file)) else real_write(file, data)

    builtins.open, os.read, os.write = open_file, read, write
    getpass.getpass = lambda prompt="Password: ", *_, **__: input(prompt)
