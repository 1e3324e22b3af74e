"""What interpreter.ts calls. Python's memory is kept as it is after this import, and each run
starts from that."""

import ctypes  # Importing it needs what walls.ts closes. Textbooks make their arrays with it.
import gc
import json
import sys
from types import ModuleType

from . import host, program, world
from .console import connect_descriptors
from .faults import fault_of, standing
from .limits import Limits
from .recorder import Recorder, Tasks

recorder: Recorder
tasks: Tasks

world.settle_in()
world.deepen_caches()
connect_descriptors()
# What is loaded so far is no garbage, and no collection need look at it.
gc.freeze()


def open_box() -> None:
    global recorder, tasks
    setup = json.loads(host.ask("setup"))
    counts = {name: most for name, most in setup["limits"].items() if most and name != "items"}
    files = {file["name"]: file["text"] for file in setup["files"]}
    recorder = Recorder(files, setup["files"][0]["name"], Limits(**counts), setup["isStepped"])
    guest = ModuleType("guest")
    guest.__package__ = __package__
    exec(compile(setup["guest"], "guest.py", "exec"), vars(guest))
    tasks = guest.tasks(recorder)
    host.tell("answer", "true")


def do_task() -> None:
    name, value = json.loads(host.ask("task"))
    try:
        host.tell("answer", json.dumps(tasks[name](value)))
    except BaseException as error:
        recorder.stack.log.drop_unwinding()
        # An exception's `__str__` may be the user's, and is no step.
        recorder.stack.heap.is_followed, recorder.guard.limits.calls = False, 0
        program.flush_files()
        host.tell("uncaught", json.dumps(fault_of(error)))


def finish(is_endless: bool) -> None:
    """Hands over what is still inside, and says where the program stands. The host also calls this
    on top of a program that it has broken off."""
    recorder.stack.log.flush()
    loop = recorder.guard.endless_loop() if is_endless else 0
    host.tell("answer", json.dumps({"place": loop, **standing(sys._getframe())}))
