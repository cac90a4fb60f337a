"""Fetching a file and unpacking a zip. The only module that uses the internet.

Trouble with the network or the file is a `Failure`; an `OSError` is always the disk's.
"""

import os
import shutil
import ssl
import zlib
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path, PureWindowsPath
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen
from zipfile import BadZipFile, ZipFile

import certifi

Report = Callable[[int, int], None]  # bytes so far, and in all (0 if unknown)

CHUNK = 1 << 18
TIMEOUT = 60  # seconds with nothing from the server
TRIES = 3  # for a connection that breaks: each carries on from the last
LARGEST = 4_000_000_000  # bytes, for a file of unknown size and for what a zip unpacks to


class Failure(Exception):
    """The cause and the remedy, worded to follow "I could not download it:"."""


class CutShort(Failure):
    def __str__(self) -> str:
        return "the download was cut short. Try again, and it will carry on from where it stopped."


class Damaged(Failure):
    def __str__(self) -> str:
        return "it arrived damaged, so I have thrown it away. Try again."


def download(url: str, draft: Path, size: int | None, report: Report) -> None:
    """Completes `draft`, keeping whatever an earlier try left in it."""
    for _ in range(TRIES - 1):
        with suppress(CutShort):
            return _carry_on(url, draft, size, report)
    return _carry_on(url, draft, size, report)


def unpack(archive: Path, folder: Path) -> None:
    """Turns a zip into `folder`, all at once or not at all, leaving out a single top folder."""
    draft = archive.with_name("unpacked")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        with ZipFile(archive) as zipped:
            members = [member for member in zipped.infolist() if not member.filename.startswith("__MACOSX/")]
            # Windows paths have the most ways out of a folder, and include the others'.
            places = [PureWindowsPath(member.filename) for member in members]
            escapes = any(place.anchor or ".." in place.parts for place in places)
            if escapes or not 0 < sum(member.file_size for member in members) <= LARGEST:
                raise Damaged
            zipped.extractall(draft, members)  # checks each CRC, and makes no links
        top, *others = draft.iterdir()
        with suppress(FileNotFoundError):
            folder.rmdir()
        (top if top.is_dir() and not others else draft).replace(folder)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Damaged from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    archive.unlink()


def _carry_on(url: str, draft: Path, size: int | None, report: Report) -> None:
    have = draft.stat().st_size if draft.exists() else 0
    if have == size:
        return
    with _open(url, have) as reply:
        if reply.status != HTTPStatus.PARTIAL_CONTENT:
            have = 0
        promised = have + reply.length if reply.length is not None else size or 0
        if reply.headers.get_content_type() == "text/html" and promised != size:
            raise Failure(
                "a web page came instead. If this network needs you to sign in, do so and try again."
            )
        if size not in (None, promised):
            raise Damaged
        with draft.open("ab" if have else "wb") as out:
            while chunk := _read(reply):
                have += out.write(chunk)
                if have > (size or LARGEST):
                    raise Damaged
                report(have, promised)
    if have < promised:
        raise CutShort


def _open(url: str, start: int) -> HTTPResponse:
    host = urlsplit(url).hostname
    headers = {"User-Agent": "voicehost"} | ({"Range": f"bytes={start}-"} if start else {})
    try:
        reply: HTTPResponse = urlopen(Request(url, headers=headers), timeout=TIMEOUT, context=_trust())
    except HTTPError as error:
        error.close()
        if start and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return _open(url, 0)
        raise Failure(f"{host} answered with error {error.code}. Try again later.") from error
    except (OSError, HTTPException) as error:
        if isinstance(error, URLError) and isinstance(error.reason, ssl.SSLCertVerificationError):
            raise Failure(
                f"I cannot trust the certificate of {host}. Check this computer's date. "
                "If your network has certificates of its own, set SSL_CERT_FILE to their file."
            ) from error
        raise Failure(f"I cannot reach {host}. Check the internet connection and try again.") from error
    return reply


def _read(reply: HTTPResponse) -> bytes:
    try:
        return reply.read1(CHUNK)
    except (OSError, HTTPException) as error:
        raise CutShort from error


def _trust() -> ssl.SSLContext:
    """The certificates that the user chose, or else the system's and certifi's: macOS Pythons have none."""
    context = ssl.create_default_context()
    if not os.environ.get("SSL_CERT_FILE"):
        context.load_verify_locations(certifi.where())
    return context
