"""The usual recorder, to compare with: at each line, call and return it encodes all that is reachable."""

import json
import sys


def snapshot(frame):
    heap, reached = {}, []

    def encode(value):
        if value is None or type(value) is int:
            return value
        if id(value) not in heap:
            heap[id(value)] = None
            reached.append(value)
        return [id(value)]

    def fields(names):
        return {name: encode(one) for name, one in names.items() if name[0] != "_" and not callable(one)}

    frames = []
    while frame.f_code.co_filename == "main.py":
        frames.append([frame.f_lineno, fields(frame.f_locals)])
        frame = frame.f_back
    for value in reached:
        heap[id(value)] = [encode(one) for one in value] if type(value) is list else fields(vars(value))
    return json.dumps([frames, heap])


def walk(building, work):
    """Runs `building` unrecorded, and returns how many steps `work` makes."""
    names, steps = {}, []

    def trace(frame, _event, _value):
        steps.append(snapshot(frame))
        return trace

    exec(compile(building, "main.py", "exec"), names)
    code = compile(work, "main.py", "exec")
    sys.settrace(trace)
    exec(code, names)
    sys.settrace(None)
    return len(steps)


walk
