"""The models in the manifest: fetched once, checked, and kept."""

import errno
import hashlib
import os
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from voicehost import paths
from voicehost.problems import Problem

Progress = Callable[[str, int, int], None]  # the model's title, bytes so far, bytes in all


@dataclass(frozen=True)
class File:
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    def is_at(self, place: Path, thorough: bool) -> bool:
        """Only a thorough look reads the file."""
        try:
            with place.open("rb") as file:
                if place.stat().st_size != self.size:
                    return False
                return not thorough or hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    source: str  # an address, or a Python package such as "name==1.0"
    files: tuple[File, ...]
    licence: str = ""
    archive: bool = False  # its one file is a zip, whose contents become the folder
    essential: bool = False  # ordinary play needs it

    @property
    def folder(self) -> Path:
        return models_folder() / self.name

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def present(self) -> bool:
        return not self._lacking(thorough=False)

    def fetch(self, progress: Progress = lambda *_: None, *, thorough: bool = False) -> Path:
        """The model's folder, after downloading whatever it lacks. `thorough` also replaces damaged files."""
        if not self._lacking(thorough):
            return self.folder
        import filelock  # these are slow to import, and most runs download nothing

        from voicehost.downloads import Failure

        try:
            self._drafts.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(self._drafts / "lock"):  # a second copy waits, then finds nothing lacking
                self._complete(self._lacking(thorough), progress)
        except Failure as failure:
            raise Problem(f"I could not download {self.title}: {failure}") from failure
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT)
            cause = "the disk is full" if full else f"I cannot write there ({error.strerror})"
            raise Problem(
                f"I could not save {self.title} in {models_folder()}: {cause}. "
                "Put that right, or set VOICEHOST_MODELS to another folder, and try again."
            ) from error
        return self.folder

    @property
    def _drafts(self) -> Path:
        """Beside the model's folder, so that moving a finished file into it is atomic."""
        return models_folder() / ".downloads" / self.name

    def _lacking(self, thorough: bool) -> list[File]:
        if self.archive:
            return [] if _has_contents(self.folder) else list(self.files)
        return [file for file in self.files if not file.is_at(self.folder / file.name, thorough)]

    def _complete(self, lacking: list[File], progress: Progress) -> None:
        from voicehost.downloads import Damaged, unpack

        done = self.size - sum(file.size for file in lacking)

        def report(arrived: int) -> None:
            progress(self.title, done + arrived, self.size)

        for file in lacking:
            draft = self._drafts / file.name
            try:
                self._download(file, draft, report)
                if not file.is_at(draft, thorough=True):
                    raise Damaged
            except Damaged:
                draft.unlink(missing_ok=True)
                raise
            if self.archive:
                unpack(draft, self.folder)
            else:
                self.folder.mkdir(exist_ok=True)
                draft.replace(self.folder / file.name)
            done += file.size

    def _download(self, file: File, draft: Path, report: Callable[[int], None]) -> None:
        from voicehost.downloads import Missing, download, from_package

        if "://" not in self.source:
            return from_package(self.source, file.path, draft, report)
        try:
            return download(f"{self.source}/{file.path}", draft, file.size, report)
        except Missing:  # a publisher can withdraw a revision: the checksum says whether the latest will do
            latest = re.sub(r"/resolve/\w+$", "/resolve/main", self.source)
            return download(f"{latest}/{file.path}", draft, file.size, report)


def models_folder() -> Path:
    return Path(os.environ.get("VOICEHOST_MODELS") or paths.cache() / "models").expanduser()


def models() -> dict[str, Model]:
    return _listed(paths.MANIFEST)


@cache
def _listed(path: Path) -> dict[str, Model]:
    manifest = tomllib.loads(path.read_text(encoding="utf-8"))
    return {
        name: Model(name, **entry | {"files": tuple(File(**file) for file in entry["files"])})
        for name, entry in manifest.items()
    }


def model(name: str) -> Model:
    known = models()
    if name not in known:
        raise Problem(f"There is no model called {name}. The models are {', '.join(known)}.")
    return known[name]


def _has_contents(folder: Path) -> bool:
    try:
        return any(folder.iterdir())
    except OSError:
        return False
