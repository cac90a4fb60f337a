"""What a program and all its children ask of Linux, compiled libraries included."""

import re
from pathlib import Path

OPENING = "open,openat,creat"
CHANGING = "mkdir,mkdirat,rename,renameat,renameat2,link,linkat,symlink,symlinkat,truncate"


def traced(log):
    """The start of a command. `?` passes over the calls that a processor does not have."""
    calls = ",".join(f"?{call}" for call in f"socket,{OPENING},{CHANGING}".split(","))
    return ["strace", "-f", "--seccomp-bpf", "-qq", "-y", "-z", "-e", f"trace={calls}", "-o", log]


def connections(log):
    """Every socket that could leave the computer. The sound server's cannot."""
    return re.findall(r"socket\(AF_(?:INET|PACKET).*", log.read_text())


def written(log):
    paths = set()
    for call, rest in re.findall(r"^\d+ +(\w+)\((.*)", log.read_text(), re.MULTILINE):
        if call in CHANGING.split(","):
            paths.add(re.findall(r'"(.*?)"', rest)[-1])
        elif call == "creat" or re.search("O_WRONLY|O_RDWR|O_CREAT", rest):
            # If another process interrupts the line, it has only the name that was asked for.
            paths.add((re.findall(r"= \d+<(.*?)>", rest) or re.findall(r'"(.*?)"', rest))[-1])
    # Devices, the sound libraries' shared memory and the sound server's key are not the program's files.
    return {
        Path(path)
        for path in paths
        if not path.startswith(("/dev/", "/proc/")) and not path.endswith("/cookie")
    }
