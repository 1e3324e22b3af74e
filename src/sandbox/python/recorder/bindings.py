"""Which names a statement or a function binds."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from types import CodeType

type Function = ast.FunctionDef | ast.AsyncFunctionDef
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DECLARATIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)


def own_nodes(nodes: Iterable[ast.AST], into_statements: bool = True) -> Iterator[ast.AST]:
    """Some nodes and all within them, in the source's order, but for the bodies of other scopes."""
    for node in nodes:
        yield node
        has_scope = isinstance(node, (*FUNCTIONS, ast.ClassDef))
        parts = [] if isinstance(node, ast.Lambda) else ast.iter_child_nodes(node)
        skips = has_scope or not into_statements
        yield from own_nodes(
            (part for part in parts if not (skips and isinstance(part, ast.stmt))), into_statements
        )


def stored_by(node: ast.AST) -> str | None:
    """The variable that a node stores to or deletes, if it does so by other than a declaration."""
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()):
            return name
        case ast.ExceptHandler(name=name) | ast.MatchAs(name=name) | ast.MatchStar(name=name):
            return name
        case ast.MatchMapping(rest=name):
            return name
    return None


def declared_by(node: ast.AST) -> str | None:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.alias(name=name, asname=asname):
            return asname or name.partition(".")[0]
    return None


def bound_in(nodes: Iterable[ast.AST]) -> list[str]:
    names = (stored_by(node) or declared_by(node) for node in nodes)
    return list(dict.fromkeys(name for name in names if name))


@dataclass(slots=True)
class Names:
    """The variables of a file, a class or a function."""

    is_function: bool
    is_class: bool
    stored: frozenset[str]
    #: Those that only declarations bind.
    declared: frozenset[str]
    globals: frozenset[str]
    nonlocals: frozenset[str]
    cells: tuple[str, ...]
    #: Those that may change between two statements, as `except … as error` is unbound at its end.
    restless: list[str]


def names_of(scope: ast.Module | ast.ClassDef | Function, code: CodeType | None) -> Names:
    nodes = list(own_nodes(scope.body))
    is_function = isinstance(scope, FUNCTIONS)
    arguments = ast.walk(scope.args) if isinstance(scope, FUNCTIONS) else ()
    stored = {name for node in nodes if (name := stored_by(node))}
    stored |= {node.arg for node in arguments if isinstance(node, ast.arg)}
    if isinstance(scope, ast.Module):
        everywhere = (node for node in ast.walk(scope) if isinstance(node, ast.Global))
        stored |= {name for node in everywhere for name in node.names}
    nonlocals = {name for node in nodes if isinstance(node, ast.Nonlocal) for name in node.names}
    cells = (*code.co_cellvars, *sorted(nonlocals)) if code and is_function else ()
    return Names(
        is_function,
        isinstance(scope, ast.ClassDef),
        frozenset(stored),
        frozenset(bound_in(nodes)) - stored,
        frozenset(name for node in nodes if isinstance(node, ast.Global) for name in node.names),
        frozenset(nonlocals),
        tuple(name for name in cells if name in {*stored, *bound_in(nodes), *nonlocals}),
        [node.name for node in nodes if isinstance(node, ast.ExceptHandler) and node.name],
    )
