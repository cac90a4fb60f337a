"""Keeps the process small."""

import ctypes
import platform

M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Otherwise glibc gives each thread a heap, and each keeps a voice's or a model's working memory."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
