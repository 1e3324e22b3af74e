"""This file runs inside Python, as part of the recorder's package. guest.ts is its twin.
The fleet stays outside, and the host tells only what a shot did."""

import sys
from enum import Enum
from math import isfinite
from types import ModuleType
from typing import Any, NamedTuple, TypedDict

from . import host
from .recorder import Recorder, Tasks
from .world import reseed

MOST_TURNS = 10_000


class Setup(TypedDict):
    random: int
    sizes: list[int]


class CellState(Enum):
    EMPTY = "."
    HIT = "X"
    MISS = "o"


class Point(NamedTuple):
    x: int
    y: int


class BattleShip2:
    def __init__(self, recorder: Recorder, sizes: list[int]) -> None:
        self._recorder, self._sizes = recorder, sizes
        self._sunk = self._shots = 0

    def shoot(self, *point: Any) -> bool:
        match point:
            case [[x, y]] | [object(x=x, y=y)] | [x, y] if all(
                isinstance(one, (int, float)) and isfinite(one) for one in (x, y)
            ):
                answer = int(host.ask("shoot", x, y))
            case _:
                raise TypeError("shoot takes one point, as in shoot(Point(3, 4))")
        if answer < 0:
            raise ValueError("the shot was refused")
        self._recorder.use("shoot", x, y)
        self._shots += 1
        self._sunk, is_hit = divmod(answer, 2)
        return is_hit == 1

    def number_of_ships_sunk(self) -> int:
        return self._recorder.ask("numberOfShipsSunk", self._sunk)

    def all_sunk(self) -> bool:
        return self._recorder.ask("allSunk", self._sunk == len(self._sizes))

    def total_shots_taken(self) -> int:
        return self._recorder.ask("totalShotsTaken", self._shots)

    def get_ship_sizes(self) -> list[int]:
        return self._recorder.ask("getShipSizes", [*self._sizes])


def tasks(recorder: Recorder) -> Tasks:
    bot: Any = None

    def make(is_recording: bool) -> str:
        nonlocal bot
        recorder.is_recording = is_recording
        package, given = ModuleType("chalkstep"), ModuleType("chalkstep.battleship")
        vars(given).update(CellState=CellState, Point=Point, BattleShip2=BattleShip2)
        vars(package).update(battleship=given, __path__=[])
        sys.modules.update({package.__name__: package, given.__name__: given})
        names = vars(recorder.load("bot"))
        # A class comes after those that it extends.
        bots = [one for one in names.values() if isinstance(one, type) and hasattr(one, "fire_shot")]
        if not bots:
            recorder.guard.stop("the code has no class with fire_shot", "write class MyBot, as the starter does")
        if not hasattr(bots[-1], "initialize"):
            recorder.guard.stop("the bot has no method initialize", "a bot has initialize, get_authors and fire_shot")
        bot = bots[-1]()
        return str(bot.get_authors())[:200] if hasattr(bot, "get_authors") else ""

    def play(setup: Setup) -> None:
        game = BattleShip2(recorder, setup["sizes"])
        reseed(setup["random"])
        bot.initialize(game)
        for _ in range(MOST_TURNS):
            if game._sunk == len(setup["sizes"]):
                break
            bot.fire_shot()

    return {"make": make, "play": play}
