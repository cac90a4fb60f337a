"""Big files in a test's own folder, without copying them where that can be helped."""

import os
import shutil


def link(source, target):
    """A hard link, since Windows lets few users make symbolic ones."""
    try:
        os.link(source, target)
    except OSError:  # another drive
        shutil.copy(source, target)


def link_folder(source, target, **how):
    return shutil.copytree(source, target, copy_function=link, **how)
