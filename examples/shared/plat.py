"""plat.h for Python, through cffi. Keep the library beside this file.

`make shared` fills in the header's declarations and macros, and writes build/shared/plat.py.
Names lose their prefix: plat_step is plat.step, and PLAT_BUTTON_JUMP is plat.BUTTON_JUMP.
"""

import sys
from pathlib import Path
from typing import Any

from cffi import FFI

ffi = FFI()
ffi.cdef("""
@DECLARATIONS@
""")

_macros: dict[str, object] = dict(
    # @MACROS@
)

_suffix = {"win32": "dll", "darwin": "dylib"}.get(sys.platform, "so")
_library = ffi.dlopen(str(Path(__file__).resolve().with_name(f"libplat.{_suffix}")))


def __getattr__(name: str) -> Any:
    """Finds a call or a constant, the first time that it is used."""
    c_name = ("PLAT_" if name.isupper() else "plat_") + name
    value = _macros[c_name] if c_name in _macros else getattr(_library, c_name)
    globals()[name] = value
    return value
