"""Makes one of the user's files into code that records itself."""

import ast
import warnings
from collections.abc import Iterator
from inspect import CO_NEWLOCALS, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType

from .bindings import FUNCTIONS, Names
from .expressions import Expressions
from .markers import markers_in
from .plan import Marker, Plan, Routine
from .shapes import FOLDER
from .statements import Statements, first_line


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def parameters_of(code: CodeType) -> tuple[str, ...]:
    """In the order in which they are written."""
    names = list(code.co_varnames)
    fixed = code.co_argcount + code.co_kwonlyargcount
    rest = [names.pop(fixed)] if code.co_flags & CO_VARARGS else []
    named = [names[fixed]] if code.co_flags & CO_VARKEYWORDS else []
    return (*names[: code.co_argcount], *rest, *names[code.co_argcount : fixed], *named)


class Outline:
    """What the routines of a file need from its source, read before that is rewritten."""

    def __init__(self, tree: ast.Module) -> None:
        functions = [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]
        classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
        self.functions = {(first_line(node), node.name): node for node in functions}
        self.owners = {node: cls.name for cls in classes for node in cls.body}
        self.markers: dict[ast.AST, list[Marker]] = {
            node: markers_in(node.body) for node in (tree, *functions)
        }
        self.has_star = any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(tree))


def instrument(source: str, written: CodeType, plan: Plan, has_default_dicts: bool) -> CodeType:
    """`written` is the file as Python itself compiles it, which has given its errors and warnings."""
    path = written.co_filename
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, path)
        outline = Outline(tree)
        codes = {(code.co_firstlineno, code.co_name): code for code in codes_in(written)}
        statements = Statements(plan, codes, Expressions(has_default_dicts))
        statements.define(tree)
        module = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
    file, names = path.removeprefix(FOLDER), statements.scopes[tree]
    number = plan.add_routine(file, file, [], outline.markers[tree])
    only = names.stored if outline.has_star else None
    plan.routines[id(module)] = Routine(module, "module", number, 0, (), False, names.declared, only)
    for code in list(codes_in(module))[1:]:
        plan.routines[id(code)] = routine_of(code, plan, outline, statements.scopes)
    return module


def routine_of(code: CodeType, plan: Plan, outline: Outline, scopes: dict[ast.AST, Names]) -> Routine:
    node = outline.functions.get((code.co_firstlineno, code.co_name))
    if not (code.co_flags & CO_NEWLOCALS and (node or code.co_name == "<lambda>")):
        return Routine(code, "quiet", 0, 0)
    parameters = parameters_of(code)
    owner = outline.owners.get(node) if node else None
    is_static = node and any(ast.unparse(one) == "staticmethod" for one in node.decorator_list)
    has_receiver = bool(owner) and not is_static and code.co_argcount > 0
    number = plan.add_routine(
        code.co_name.strip("<>"),
        owner or code.co_filename.removeprefix(FOLDER),
        [f"${{{name}}}" for name in parameters[has_receiver:]],
        outline.markers[node] if node else [],
    )
    place = plan.add_place(node.lineno, node.col_offset + 1) if node else plan.add_place(code.co_firstlineno, 1)
    declared = scopes[node].declared if node else frozenset()
    return Routine(code, "function", number, place, parameters, has_receiver, declared)
