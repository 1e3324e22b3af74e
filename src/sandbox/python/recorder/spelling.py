"""Values that have no identity, as the trace's JSON."""

from collections.abc import Callable
from json.encoder import encode_basestring_ascii as quoted
from math import isfinite, log10
from typing import Any

LONGEST_TEXT = 1000
#: A reader of JSON keeps no larger whole number exactly.
LARGEST_EXACT = 2**53
#: Writing out a number takes time with the square of its length.
MOST_BITS = 2000


def word(text: str) -> str:
    """A primitive that JSON lacks."""
    if len(text) > LONGEST_TEXT:
        text = f"{text[:60]}… ({len(text)} characters)"
    return f"[{quoted(text)}]"


def spell_int(number: int) -> str:
    if -LARGEST_EXACT < number < LARGEST_EXACT:
        return f"{number}"
    if number.bit_length() <= MOST_BITS:
        return word(f"{number}")
    power = log10(abs(number))
    sign = "-" if number < 0 else ""
    return word(f"about {sign}{10 ** (power % 1):.4f}e+{int(power)}")


def spell_float(number: float) -> str:
    text = f"{number!r}"
    if not isfinite(number):
        return word(text)
    # JSON's number alone would be shown as `1` and `1e-7`, where Python has `1.0` and `1e-07`.
    return f'["{text}",{text}]' if "e" in text or text.endswith(".0") else text


def spell_str(text: str) -> str:
    if len(text) <= LONGEST_TEXT:
        return quoted(text)
    return word(f"{text[:60]!r}… ({len(text)} characters)")


def spell_bytes(data: bytes) -> str:
    return word(repr(data) if len(data) <= 200 else f"{data[:60]!r}… ({len(data)} bytes)")


#: By the `id` of the exact type, since a type's hash may be its metaclass's code.
PRIMITIVES: dict[int, Callable[[Any], str]] = {
    id(int): spell_int,
    id(float): spell_float,
    id(str): spell_str,
    id(bytes): spell_bytes,
    id(bool): lambda truth: "true" if truth else "false",
    id(type(None)): lambda _: "null",
}
