"""Compilation by Numba."""

from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec, TypeVar, cast

import numba

P = ParamSpec("P")
R = TypeVar("R")

_jit: Callable[..., Any] = partial(numba.njit, error_model="numpy", no_cfunc_wrapper=True)


def compiled(function: Callable[P, R], **options: Any) -> Callable[P, R]:
    """Compile on first use, and keep the machine code on disk.

    Numba notices changes to a function's own file only, so compiled code calls no other file's.
    It is slow to compile allocations and whole-array expressions, so those are left to Python.
    """
    jit = partial(_jit, nogil=True, **options)
    try:
        return cast("Callable[P, R]", jit(cache=True)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache is writable.
        return cast("Callable[P, R]", jit()(function))


def compiled_sums(function: Callable[P, R]) -> Callable[P, R]:
    """As `compiled`, but floats may be added in any order, which lets sums be vectorised."""
    return compiled(function, fastmath={"reassoc"})


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """Inline a function into its compiled callers. Python cannot call it."""
    return cast("Callable[P, R]", _jit(forceinline=True, no_cpython_wrapper=True)(function))
