"""Which variables a routine uses as positions in which lists."""

import ast

from .bindings import own_nodes
from .plan import Marker

type Path = tuple[str, ...]


def path_of(node: ast.AST) -> Path | None:
    """`grid[r]` as `grid`, `*`; `self.items` as `self`, `items`."""
    match node:
        case ast.Name(id=name):
            return (name,)
        case ast.Attribute(value=value, attr=name) if base := path_of(value):
            return (*base, name)
        case ast.Subscript(value=value) if base := path_of(value):
            return (*base, "*")
    return None


def positions_in(node: ast.AST | None, is_divided: bool = False) -> list[Path]:
    """The variables that a position is worked out from, as `low` and `high` in `(low + high) // 2`."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub(), left=left, right=right):
            found = positions_in(left, is_divided)
            # In `row - up`, `up` is a distance.
            is_offset = not is_divided and found and path_of(right)
            return found if is_offset else found + positions_in(right, is_divided)
        # In `row * width + column`, `row` is no position in the list.
        case None | ast.BinOp(op=ast.Mult()):
            return []
        case ast.BinOp(left=left):
            return positions_in(left, True)
        case ast.Slice(lower=lower, upper=upper):
            return positions_in(lower) + positions_in(upper)
        case ast.Call(func=ast.Name(id="int" | "min" | "max"), args=values):
            return [path for value in values for path in positions_in(value)]
    path = path_of(node)
    return [path] if path and "*" not in path else []


def markers_in(body: list[ast.stmt]) -> list[Marker]:
    pairs: list[tuple[Path, Path]] = []
    flows: list[tuple[Path | None, Path]] = []
    for node in own_nodes(body):
        match node:
            case ast.Subscript(value=value, slice=key) if items := path_of(value):
                pairs += [(items, index) for index in positions_in(key)]
            case ast.Assign(targets=[target], value=value):
                flows += [(path_of(target), source) for source in positions_in(value)]
    for items, index in pairs:
        sources = (source for target, source in flows if target == index)
        pairs += [(items, source) for source in sources if (items, source) not in pairs]
    return [{"list": list(items), "index": list(index)} for items, index in dict.fromkeys(pairs)]
