"""Puts probes before the stores and the calls in an expression."""

import ast

from .probes import PREFIX

#: By the operator's node, the function of `operator` that applies it in place.
IN_PLACE = dict(
    pair.split(":")
    for pair in "Add:iadd Sub:isub Mult:imul MatMult:imatmul Div:itruediv Mod:imod Pow:ipow "
    "LShift:ilshift RShift:irshift BitOr:ior BitXor:ixor BitAnd:iand FloorDiv:ifloordiv".split()
)


def probe(name: str, *values: ast.expr | int | str) -> ast.Call:
    arguments = [one if isinstance(one, ast.expr) else ast.Constant(one) for one in values]
    return ast.Call(ast.Name(PREFIX + name, ast.Load()), arguments, [])


class Expressions(ast.NodeTransformer):
    """It is given one statement's own parts, and leaves the statements within them alone."""

    def __init__(self, has_default_dicts: bool) -> None:
        self.has_default_dicts = has_default_dicts

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for name, part in ast.iter_fields(node):
            # A program can print its annotations, so they stay as they were written.
            if name in ("annotation", "returns", "type_params", "pattern"):
                continue
            if isinstance(part, list):
                part[:] = [self.visit_part(one) for one in part]
            else:
                setattr(node, name, self.visit_part(part))
        return node

    def visit_part(self, part: object) -> object:
        return self.visit(part) if isinstance(part, ast.AST) and not isinstance(part, ast.stmt) else part

    def visit_TypeAlias(self, node: ast.TypeAlias) -> ast.AST:
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Name) and node.func.id == "super":
            return node
        stars, values = "", []
        for index, value in enumerate(node.args):
            is_starred = isinstance(value, ast.Starred)
            stars += "*" if is_starred else "."
            values.append(ast.Tuple([value], ast.Load()) if is_starred else value)
            node.args[index] = ast.Starred(probe("take"), ast.Load()) if is_starred else probe("take")
        for keyword in node.keywords:
            stars += "=" if keyword.arg else "#"
            values.append(keyword.value if keyword.arg else ast.Dict([None], [keyword.value]))
            keyword.value = probe("take")
        is_simple = not stars.strip(".")
        before = probe("call", node.func, *values) if is_simple else probe("spread", stars, node.func, *values)
        node.func = before
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = probe("field", node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        is_read = isinstance(node.ctx, ast.Load)
        if self.has_default_dicts or not is_read:
            node.value = probe("look" if is_read else "item", node.value, node.slice)
            node.slice = probe("take")
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        target, operator = node.target, IN_PLACE[type(node.op).__name__]
        is_number = isinstance(node.value, ast.Constant) and type(node.value.value) in (int, float)
        # Adding a number changes no collection in place.
        if is_number and operator != "imul" and isinstance(target, ast.Name):
            return node
        old: ast.expr
        match target:
            case ast.Name():
                old = ast.Name(target.id, ast.Load())
            case ast.Attribute():
                old = ast.Attribute(probe("hold", self.visit(target.value)), target.attr, ast.Load())
                target.value = probe("held")
            case ast.Subscript():
                holding = probe("hold", self.visit(target.value), self.visit(target.slice))
                old = ast.Subscript(holding, probe("take"), ast.Load())
                target.value, target.slice = probe("held"), probe("take")
        updating = probe("update", operator, ast.copy_location(old, target), self.visit(node.value))
        value = ast.Call(updating, [probe("take"), probe("take")], [])
        return ast.copy_location(ast.Assign([target], value), node)
