"""The models in the manifest: fetched once, checked, and kept. The only module that uses the internet."""

import hashlib
import http.client
import tomllib
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from voicehost import paths
from voicehost.problems import Problem

Progress = Callable[[str, int, int], None]  # the model's title, bytes so far, bytes in all


@dataclass(frozen=True)
class File:
    path: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    source: str
    files: tuple[File, ...]

    @property
    def folder(self) -> Path:
        return paths.cache() / "models" / self.name

    @property
    def present(self) -> bool:
        return all(self._place(file).is_file() for file in self.files)

    def fetch(self, progress: Progress = lambda *_: None) -> Path:
        """The model's folder, after downloading whatever it lacks."""
        done, total = 0, sum(file.size for file in self.files)
        for file in self.files:
            if not self._place(file).is_file():
                try:
                    self._download(file, lambda size, done=done: progress(self.title, done + size, total))  # type: ignore[misc]
                except (OSError, http.client.HTTPException) as error:
                    raise Problem(f"I could not download {self.title}: {error}. Try again.") from error
            done += file.size
        return self.folder

    def _place(self, file: File) -> Path:
        return self.folder / Path(file.path).name

    def _download(self, file: File, progress: Callable[[int], None]) -> None:
        part = self._place(file).with_name(self._place(file).name + ".part")
        part.parent.mkdir(parents=True, exist_ok=True)
        with urllib.request.urlopen(f"{self.source}/{file.path}", timeout=60) as reply, part.open("wb") as out:
            while chunk := reply.read(1 << 18):
                out.write(chunk)
                progress(out.tell())
        with part.open("rb") as saved:
            if hashlib.file_digest(saved, "sha256").hexdigest() != file.sha256:
                raise Problem(f"The download of {self.title} is damaged. Try again.")
        part.replace(self._place(file))


def model(name: str) -> Model:
    entry = tomllib.loads(paths.MANIFEST.read_text(encoding="utf-8"))[name]
    return Model(name, entry["title"], entry["source"], tuple(File(**file) for file in entry["files"]))
