"""The one way out of Python: a device that interpreter.ts provides."""

import json
from os import O_RDWR, open as open_device, read, write
from typing import NoReturn

LONGEST_ANSWER = 1 << 16
DEVICE = open_device("/dev/chalkstep", O_RDWR)


def tell(name: str, text: str = "") -> None:
    write(DEVICE, f"{name} {text}".encode())


def ask(name: str, *values: object) -> str:
    """Tells the host something, and reads all of its answer."""
    tell(name, json.dumps(values))
    return b"".join(iter(lambda: read(DEVICE, LONGEST_ANSWER), b"")).decode()


def halt(ending: dict[str, object]) -> NoReturn:
    """The host never returns from this, so no `except` or `finally` of the program's runs."""
    tell("end", json.dumps(ending))
    raise AssertionError("the host let an ended program go on")
