"""What kind of thing each type is. Nothing here runs any code of the user's."""

import sys
from collections import OrderedDict, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from types import FunctionType, GetSetDescriptorType, MemberDescriptorType, MethodType, ModuleType
from typing import Any, Literal

type Kind = Literal["object", "list", "map", "set", "function", "scope", "module"]
type Descriptor = GetSetDescriptorType | MemberDescriptorType

FOLDER = "/program/"

# A metaclass may have properties by these names, so they are read as `type` itself would.
name_of: Callable[[type], str] = vars(type)["__name__"].__get__
lineage_of: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__
members_of: Callable[[type], Mapping[str, Any]] = vars(type)["__dict__"].__get__
globals_of: Callable[[ModuleType], dict[str, Any]] = vars(ModuleType)["__dict__"].__get__

COLLECTIONS: tuple[tuple[type, Kind], ...] = (
    (list, "list"),
    (tuple, "list"),
    (deque, "list"),
    (bytearray, "list"),
    (OrderedDict, "map"),
    (dict, "map"),
    (set, "set"),
    (frozenset, "set"),
)
#: The library's values that never change, and are shown as they print.
WORDS = frozenset(
    "complex range ellipsis NotImplementedType date time datetime timedelta Decimal Fraction "
    "PosixPath PurePosixPath Pattern Match UUID".split()
)
#: The library's objects are drawn closed, since its own code changes them unseen. These hold the
#: user's data, in the fields named, or in all of them.
OPEN: dict[str, tuple[str, ...] | None] = {
    **dict.fromkeys(("SimpleNamespace", "Namespace"), None),
    **dict.fromkeys(("UserList", "UserDict", "UserString"), ("data",)),
    **dict.fromkeys(("Queue", "LifoQueue", "PriorityQueue"), ("queue",)),
    "ChainMap": ("maps",),
}


@dataclass(slots=True)
class Shape:
    """How the instances of one type are read."""

    #: Kept so that its `id` stays its own.
    type: type
    name: str
    kind: Kind = "object"
    #: The built-in collection that it is or extends, whose own methods read it.
    base: Any = None
    is_word: bool = False
    #: Whether hashing and comparing an instance go by its identity, and so run no code.
    is_plain: bool = False
    dictionary: Descriptor | None = None
    only: tuple[str, ...] | None = None
    slots: tuple[tuple[str, Descriptor], ...] = ()
    #: A named tuple's fields.
    positions: tuple[str, ...] = ()
    #: Its number in the trace's table of types, once it has one.
    number: int = -1


def is_users_module(module: object) -> bool:
    if not issubclass(type(module), ModuleType):
        return False
    file = globals_of(module).get("__file__")
    return type(file) is str and file.startswith(FOLDER)


def is_users_class(cls: type) -> bool:
    module = members_of(cls).get("__module__")
    return type(module) is str and is_users_module(sys.modules.get(module))


def inherited(cls: type, name: str) -> Any:
    return next((members_of(one)[name] for one in lineage_of(cls) if name in members_of(one)), None)


def shape_of(cls: type) -> Shape:
    shape = Shape(cls, name_of(cls))
    is_users = is_users_class(cls)
    shape.is_plain = all(inherited(cls, name) is vars(object)[name] for name in ("__hash__", "__eq__"))
    if issubclass(cls, Enum) or (not is_users and shape.name in WORDS):
        shape.is_word = True
    elif issubclass(cls, (type, FunctionType, MethodType)):
        shape.kind = "function"
    elif issubclass(cls, ModuleType):
        shape.kind = "module"
    else:
        shape.base, shape.kind = next(
            (pair for pair in COLLECTIONS if issubclass(cls, pair[0])), (None, "object")
        )
        if shape.base is tuple and type(names := inherited(cls, "_fields")) is tuple:
            shape.base, shape.kind, shape.positions = None, "object", names
        if is_users or shape.name in OPEN:
            find_fields(shape, is_users)
        if issubclass(cls, BaseException):
            shape.slots += (("args", vars(BaseException)["args"]),)
    return shape


def find_fields(shape: Shape, is_users: bool) -> None:
    shape.only = None if is_users else OPEN[shape.name]
    for cls in reversed(lineage_of(shape.type)):
        members = members_of(cls)
        if type(members.get("__dict__")) in (GetSetDescriptorType, MemberDescriptorType):
            shape.dictionary = members["__dict__"]
        if "__slots__" in members and is_users_class(cls):
            shape.slots += tuple(
                (name, slot) for name, slot in members.items() if type(slot) is MemberDescriptorType
            )
