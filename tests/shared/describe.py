"""Reads lines of KIND NAME, and adds to each what the Python module knows of that name."""

import sys

import plat


def describe(kind: str, name: str) -> object:
    if kind == "struct":
        return plat.ffi.sizeof(name)
    if kind == "member":
        return plat.ffi.offsetof(*name.split("."))
    value = getattr(plat, name[len("plat_"):])
    if kind == "call":
        return "found" if callable(value) else "missing"
    return value if kind == "string" else f"{value:.10g}"


for line in sys.stdin:
    print(line.strip(), describe(*line.split()))
