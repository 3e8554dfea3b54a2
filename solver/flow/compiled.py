"""Compilation by Numba."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar, cast

import numba

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """Compile on first use, and keep the machine code on disk.

    Numba notices changes to a function's own file only, so compiled code calls no other file's.
    """
    jit = partial(numba.njit, nogil=True, error_model="numpy")
    try:
        return cast("Callable[P, R]", jit(cache=True)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache is writable.
        return cast("Callable[P, R]", jit()(function))
