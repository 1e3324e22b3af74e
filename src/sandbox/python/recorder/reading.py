"""Reads what objects hold, without running any code of the user's."""

from collections import OrderedDict
from enum import Enum
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from .shapes import (
    FOLDER,
    Shape,
    globals_of,
    inherited,
    is_users_class,
    members_of,
    name_of,
)

#: What a variable or a field holds when it is not there.
ABSENT: Any = object()
#: What the library keeps in a class or a function that the user wrote.
BOOKKEEPING = frozenset(
    "_abc_impl _is_protocol _fields _field_defaults _classSetupFailed "
    "cache_parameters cache_info cache_clear".split()
)
UNCHANGING = (int, float, str, bytes, bool, type(None), tuple, frozenset, type, FunctionType, Enum)


def word_for(value: Any, shape: Shape) -> str | None:
    """How a value is shown, if it is not drawn as an object."""
    cls = shape.type
    if issubclass(cls, Enum):
        return f"{shape.name}.{object.__getattribute__(value, '_name_')}"
    if shape.is_word:
        return repr(value)
    if issubclass(cls, type) and not is_users_class(value):
        return f"<class '{name_of(value)}'>"
    if issubclass(cls, ModuleType):
        return f"<module '{globals_of(value).get('__name__')}'>"
    if cls is BuiltinFunctionType or (cls is FunctionType and not is_users_function(value)):
        return f"<function {value.__qualname__}>"
    return None


def is_users_function(function: FunctionType) -> bool:
    return function.__code__.co_filename.startswith(FOLDER)


def function_name(value: Any) -> str:
    if type(value) is MethodType:
        return function_name(value.__func__)
    if type(value) is FunctionType:
        return value.__code__.co_name.strip("<>")
    return name_of(value if issubclass(type(value), type) else type(value))


def is_special(name: object) -> bool:
    return type(name) is not str or name[:2] == name[-2:] == "__"


def instance_fields(value: Any, shape: Shape) -> dict[str, object]:
    fields = dict(zip(shape.positions, tuple.__iter__(value))) if shape.positions else {}
    for name, slot in shape.slots:
        try:
            fields[name] = slot.__get__(value)
        except AttributeError:
            pass
    if shape.dictionary:
        for name, held in dict.items(shape.dictionary.__get__(value)):
            if type(name) is str and (shape.only is None or name in shape.only):
                fields[name] = held
    for base in (int, float, str) if shape.kind == "object" and not shape.is_plain else ():
        if issubclass(shape.type, base):
            fields["value"] = base.__getnewargs__(value)[0]
    return fields


def class_fields(cls: type) -> dict[str, object]:
    """Its data, without its methods or what a dataclass or an enumeration makes of its body."""
    if issubclass(cls, Enum):
        return {}
    made = members_of(cls).get("__dataclass_fields__", {})
    return {
        name: value
        for name, value in members_of(cls).items()
        if not is_special(name)
        and name not in BOOKKEEPING
        and (name not in made or made[name]._field_type.name == "_FIELD_CLASSVAR")
        and inherited(type(value), "__get__") is None
        and not issubclass(type(value), type)
    }


def function_fields(function: FunctionType) -> dict[str, object]:
    """Its attributes, and those of its defaults that a call could change for the next."""
    code = function.__code__
    names = reversed(code.co_varnames[: code.co_argcount])
    defaults = dict(zip(names, reversed(function.__defaults__ or ())))
    defaults |= function.__kwdefaults__ or {}
    return {
        f"{name} (default)": value
        for name, value in defaults.items()
        if not issubclass(type(value), UNCHANGING)
    } | {
        name: value
        for name, value in function.__dict__.items()
        if not is_special(name) and name not in BOOKKEEPING
    }


def items_of(value: Any, shape: Shape) -> list[object]:
    return list(shape.base.__iter__(value))


def entries_of(value: Any, shape: Shape, is_plain: bool) -> tuple[list[object], list[object]]:
    """A map's keys and values, or a set's members twice. `is_plain` says so of all its keys."""
    if shape.kind == "set":
        members = items_of(value, shape)
        return members, members
    # An OrderedDict hashes its keys as it goes through them.
    if shape.base is OrderedDict and is_plain:
        keys = list(OrderedDict.__iter__(value))
        return keys, [dict.__getitem__(value, key) for key in keys]
    return list(dict.keys(value)), list(dict.values(value))


def error_text(error: BaseException) -> str:
    """`ValueError: what went wrong`, from its arguments alone."""
    name = name_of(type(error))
    values = vars(BaseException)["args"].__get__(error)
    if not values or not all(id(type(value)) in map(id, (str, int, float)) for value in values):
        return name
    spell = repr if issubclass(type(error), KeyError) else str
    return f"{name}: {', '.join(map(spell, values))}"[:300]
