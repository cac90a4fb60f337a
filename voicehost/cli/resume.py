"""`voicehost resume`."""

import argparse

from voicehost import evening
from voicehost.cli import hosting

add_arguments = hosting.add_arguments


def run(args: argparse.Namespace) -> int:
    with hosting.host(args) as host:
        evening.resume(host)
    return 0
