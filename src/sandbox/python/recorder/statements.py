"""Puts a probe before each statement. Every node keeps its line, so Python's own errors stay right."""

import ast
from types import CodeType

from .bindings import DECLARATIONS, FUNCTIONS, Function, Names, bound_in, names_of, own_nodes
from .expressions import Expressions, probe
from .plan import Plan

type Definition = ast.Module | ast.ClassDef | Function
LOOPS = (ast.For, ast.AsyncFor, ast.While)


def first_line(node: ast.ClassDef | Function) -> int:
    """As its code object has it."""
    return min(one.lineno for one in (node, *node.decorator_list))


def statement(call: ast.expr, at: ast.AST) -> ast.stmt:
    """A probe stands on its statement's first line alone."""
    node = ast.copy_location(ast.Expr(call), at)
    node.end_lineno, node.end_col_offset = node.lineno, node.col_offset
    return node


def is_prologue(node: ast.stmt, index: int) -> bool:
    """What Python wants first."""
    match node:
        case ast.Expr(value=ast.Constant(value=str())):
            return index == 0
        case ast.ImportFrom(module="__future__"):
            return True
    return False


class Statements:
    def __init__(self, plan: Plan, codes: dict[tuple[int, str], CodeType], rewriter: Expressions) -> None:
        self.plan = plan
        #: The code of the file as it was written, by first line and name.
        self.codes = codes
        self.expressions = rewriter
        self.scopes: dict[ast.AST, Names] = {}

    def define(self, node: Definition) -> None:
        code = None if isinstance(node, ast.Module) else self.codes.get((first_line(node), node.name))
        names = self.scopes[node] = names_of(node, code)
        kept = sum(is_prologue(one, index) for index, one in enumerate(node.body))
        body = self.block(node.body[kept:], names, ())
        if names.cells:
            cells = ast.Tuple([ast.Name(name, ast.Load()) for name in names.cells], ast.Load())
            sharing = statement(probe("share", ast.Lambda(ast.arguments(), cells)), node)
            # `nonlocal` must come before any use.
            declarations = [ast.Nonlocal(sorted(names.nonlocals))] if names.nonlocals else []
            body = [*declarations, sharing, *body]
        node.body[kept:] = body

    def place(self, node: ast.stmt | ast.excepthandler, names: Names, loops: tuple[int, ...]) -> int:
        number = self.plan.add_place(node.lineno, node.col_offset + 1)
        place = self.plan.places[number]
        own = bound_in(own_nodes([node], into_statements=False))
        bound = list(dict.fromkeys([*own, *names.restless]))
        is_file = not names.is_function and not names.is_class
        shown = [name for name in bound if name not in names.declared and name[:2] + name[-2:] != "____"]
        place.global_names = tuple(name for name in shown if is_file or name in names.globals)
        if names.is_function:
            place.own_names = tuple(name for name in shown if name not in names.globals | names.nonlocals)
            place.cell_names = tuple(name for name in bound if name in names.cells)
        place.loops = (number, *loops) if isinstance(node, LOOPS) else loops
        return number

    def block(self, body: list[ast.stmt], names: Names, loops: tuple[int, ...]) -> list[ast.stmt]:
        return [new for old in body for new in self.rewrite(old, names, loops)]

    def rewrite(self, node: ast.stmt, names: Names, loops: tuple[int, ...]) -> list[ast.stmt]:
        if isinstance(node, ast.Nonlocal) and names.cells:
            return [ast.copy_location(ast.Pass(), node)]
        if isinstance(node, (ast.Global, ast.Nonlocal)):
            return [node]
        if isinstance(node, (ast.For, ast.AsyncFor)) and is_left_late(node):
            names.restless += bound_in(own_nodes([node.target]))
        place = self.place(node, names, loops)
        is_step = not isinstance(node, DECLARATIONS) and not names.is_class
        before = [statement(probe("at" if is_step else "pass_by", place), node)]
        after: list[ast.stmt] = []
        node = self.expressions.visit(node)
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            self.define(node)
            if not names.is_function and not names.is_class:
                after = [statement(probe("declared", ast.Name(node.name, ast.Load())), node)]
        elif isinstance(node, LOOPS):
            return [statement(probe("loop", place), node), *self.loop(node, names, (place, *loops))]
        elif isinstance(node, ast.Continue):
            if loops and self.plan.places[loops[0]].is_for:
                before.append(statement(probe("at", loops[0]), node))
        else:
            self.inner_blocks(node, names, loops)
        return [*before, node, *after]

    def loop(self, node: ast.For | ast.AsyncFor | ast.While, names: Names, loops: tuple[int, ...]) -> list[ast.stmt]:
        """Its head is a step at each turn."""
        head = loops[0]
        self.plan.places[head].is_for = not isinstance(node, ast.While)
        node.body = self.block(node.body, names, loops)
        node.orelse = self.block(node.orelse, names, loops[1:])
        if isinstance(node, ast.While):
            node.test = ast.copy_location(ast.BoolOp(ast.Or(), [probe("at", head), node.test]), node.test)
            return [node]
        node.body.append(statement(probe("at", head), node))
        return [statement(probe("at", head), node), node]

    def inner_blocks(self, node: ast.stmt, names: Names, loops: tuple[int, ...]) -> None:
        for part in ("body", "handlers", "cases", "orelse", "finalbody"):
            inner = getattr(node, part, [])
            if part not in ("handlers", "cases"):
                inner[:] = self.block(inner, names, loops)
                continue
            for branch in inner:
                is_handler = isinstance(branch, ast.ExceptHandler)
                entry = [statement(probe("at", self.place(branch, names, loops)), branch)] if is_handler else []
                branch.body = [*entry, *self.block(branch.body, names, loops)]


def is_left_late(loop: ast.For | ast.AsyncFor) -> bool:
    """Whether a `finally` may run between the step at its head and its next turn."""
    nodes = list(own_nodes(loop.body))
    has_finally = any(isinstance(node, (ast.Try, ast.TryStar)) and node.finalbody for node in nodes)
    return has_finally and any(isinstance(node, ast.Continue) for node in nodes)
