"""Time and chance, made the same at every run. interpreter.ts keeps the clock itself."""

import _functools
import asyncio
import functools
import random
import time
from importlib.util import module_from_spec
from typing import Any

from . import host


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, (int, float)):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer or float")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    host.tell("sleep", f"{float(seconds)}")


def reseed(seed: int) -> None:
    """`os.urandom` follows it too, and with that every generator that the program makes."""
    random.seed(seed)
    host.tell("seed", f"{seed}")


class Timers:
    """In place of a selector, since nothing but time can wake a task."""

    def select(self, timeout: float | None) -> list[object]:
        if timeout is None:
            raise RuntimeError("every task is waiting, and nothing will wake them")
        sleep(timeout)
        return []


class EventLoop(asyncio.BaseEventLoop):
    _selector = Timers()

    def _process_events(self, events: Any) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


def settle_in() -> None:
    """Undoes what Pyodide does to share a browser's event loop."""
    time.sleep = sleep
    asyncio.run = asyncio.runners.run
    asyncio._set_running_loop(None)
    policy = asyncio.events._BaseDefaultEventLoopPolicy()
    policy._loop_factory = EventLoop
    asyncio.events._set_event_loop_policy(policy)


def deepen_caches() -> None:
    """A call through C takes much of a browser's small stack, and one through Python none. So
    `functools.cache` gets the library's own Python version, and recurses as deeply as a plain call."""
    spec: Any = functools.__spec__
    in_python = module_from_spec(spec)
    del _functools._lru_cache_wrapper
    spec.loader.exec_module(in_python)
    functools._lru_cache_wrapper = in_python._lru_cache_wrapper
