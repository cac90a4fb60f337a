"""Downloads, against a real server on this machine."""

import hashlib
import io
import os
import random
import socket
import ssl
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import trustme

from voicehost import downloads, paths
from voicehost.cli import main
from voicehost.cli.models import printed_progress
from voicehost.models import File, Model, model, models
from voicehost.problems import Problem

WEIGHTS = random.Random(0).randbytes(1_200_000)


class Hub(ThreadingHTTPServer):
    """Serves `body` at every path, with whichever faults a test turns on."""

    body, kind, status = WEIGHTS, "application/octet-stream", None
    resumes = says_length = True
    withdrawn = "no such path"
    most = None  # bytes sent before each connection breaks

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Reply)
        self.starts = []
        self.url = f"http://127.0.0.1:{self.server_port}"


class Reply(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.resumes else 0
        hub.starts.append(start)
        if hub.withdrawn in self.path:
            return self.send_error(404)
        if hub.status or start >= len(hub.body):
            return self.send_error(hub.status or 416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Type", hub.kind)
        if hub.says_length:
            self.send_header("Content-Length", len(hub.body) - start)
        self.end_headers()
        return self.wfile.write(hub.body[start:][: hub.most])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def pinned(path, content):
    return File(path, len(content), hashlib.sha256(content).hexdigest())


def toy(url):
    return Model("toy", "the toy", url, (pinned("deep/weights.bin", WEIGHTS),))


def zipped(hub, contents):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    hub.body = data.getvalue()
    return Model("toy", "the toy", hub.url, (pinned("toy.zip", hub.body),), archive=True)


def held(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and file.name != "lock"]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_a_model_downloads_once_into_the_chosen_folder(hub, tmp_path):
    seen, wanted = [], toy(hub.url)
    assert not wanted.present
    assert wanted.fetch(lambda *step: seen.append(step)) == wanted.fetch() == tmp_path / "models" / "toy"
    assert wanted.present
    assert held(tmp_path / "models") == {"toy/weights.bin": WEIGHTS}
    assert hub.starts == [0]
    assert seen[-1] == ("the toy", len(WEIGHTS), len(WEIGHTS))


@pytest.mark.parametrize("says_length", [True, False])
def test_a_download_that_is_cut_short_carries_on_where_it_stopped(hub, says_length):
    hub.most, hub.says_length = 250_000, says_length
    with pytest.raises(Problem, match="the toy: the download was cut short"):
        toy(hub.url).fetch()
    assert not toy(hub.url).present
    assert held(toy(hub.url).fetch()) == {"weights.bin": WEIGHTS}
    assert hub.starts == [0, 250_000, 500_000, 750_000, 1_000_000]


def test_a_withdrawn_revision_gives_way_to_the_main_branch_if_the_checksum_agrees(hub):
    hub.withdrawn, hub.body, wanted = "abc123", WEIGHTS[::-1], toy(f"{hub.url}/toy/resolve/abc123")
    with pytest.raises(Problem, match="damaged"):
        wanted.fetch()
    hub.body = WEIGHTS
    assert held(wanted.fetch()) == {"weights.bin": WEIGHTS}


@pytest.fixture
def packaged(hub, tmp_path, monkeypatch):
    """A model inside a package, which is the only one that pip can find."""
    with zipfile.ZipFile(tmp_path / "toy-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("deep/weights.bin", WEIGHTS)
        wheel.writestr("toy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
        wheel.writestr("toy-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.0\n")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return toy("toy==1.0")


def test_a_file_is_taken_out_of_a_package(packaged, tmp_path):
    packaged.fetch()
    assert held(tmp_path / "models") == {"toy/weights.bin": WEIGHTS}


def test_a_package_that_cannot_be_had_is_told_from_an_index_that_cannot_be_reached(packaged, monkeypatch):
    with pytest.raises(Problem, match=r"the toy: No matching distribution found for toy==2\.0"):
        toy("toy==2.0").fetch()
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{port.getsockname()[1]}")
        monkeypatch.setenv("PIP_RETRIES", "1")
        with pytest.raises(Problem, match="Check the internet connection"):
            toy("toy==2.0").fetch()


def test_a_draft_is_dropped_if_the_servers_file_has_become_shorter(hub, tmp_path):
    hub.most = 1000
    with pytest.raises(Problem, match="cut short"):
        toy(hub.url).fetch()
    hub.body = WEIGHTS[:1000]
    with pytest.raises(Problem, match="damaged"):
        toy(hub.url).fetch()
    assert held(tmp_path / "models") == {}


def test_a_server_that_cannot_resume_starts_again(hub):
    hub.most, hub.resumes = 1000, False
    with pytest.raises(Problem, match="cut short"):
        toy(hub.url).fetch()
    hub.most = None
    assert held(toy(hub.url).fetch()) == {"weights.bin": WEIGHTS}


@pytest.mark.parametrize(
    ("faults", "cause"),
    [
        ({"status": 503}, "127.0.0.1 answered with error 503"),
        ({"body": WEIGHTS[::-1]}, "damaged"),
        ({"body": WEIGHTS[:-1]}, "damaged"),
        ({"body": WEIGHTS * 2, "says_length": False}, "damaged"),
        ({"body": b"<p>Welcome to our hotel", "kind": "text/html"}, "sign in"),
    ],
)
def test_a_failure_is_named_and_can_be_retried(hub, tmp_path, faults, cause):
    vars(hub).update(faults)
    with pytest.raises(Problem, match=cause):
        toy(hub.url).fetch()
    assert held(tmp_path / "models") == {}
    for name in faults:
        delattr(hub, name)
    assert held(toy(hub.url).fetch()) == {"weights.bin": WEIGHTS}


@pytest.mark.parametrize("listening", [False, True])
def test_a_server_that_is_absent_or_mute_cannot_be_reached(hub, monkeypatch, listening):
    monkeypatch.setattr(downloads, "TIMEOUT", 0.1)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        with pytest.raises(Problem, match="Check the internet connection"):
            toy(f"http://127.0.0.1:{port.getsockname()[1]}").fetch()


def test_a_full_disk_is_named(hub, monkeypatch):
    class Full(io.BytesIO):
        def write(self, _):
            raise OSError(28, "No space left on device")

    real = Path.open
    monkeypatch.setattr(Path, "open", lambda path, mode: Full() if mode == "wb" else real(path, mode))
    with pytest.raises(Problem, match=r"the disk is full.*VOICEHOST_MODELS"):
        toy(hub.url).fetch()


def test_a_folder_that_cannot_be_made_is_named(hub, tmp_path):
    (tmp_path / "models").write_text("in the way")
    with pytest.raises(Problem, match="models: I cannot write there"):
        toy(hub.url).fetch()


def test_copies_that_fetch_at_once_share_one_download(hub):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: held(toy(hub.url).fetch()), range(4)))
    assert results == [{"weights.bin": WEIGHTS}] * 4
    assert hub.starts == [0]


def test_files_damaged_after_they_arrived_are_replaced(hub):
    weights = toy(hub.url).fetch() / "weights.bin"
    weights.write_bytes(WEIGHTS[:10])
    assert not toy(hub.url).present
    weights.write_bytes(WEIGHTS[::-1])
    toy(hub.url).fetch(thorough=True)
    assert weights.read_bytes() == WEIGHTS


def test_https_trusts_only_known_certificates_and_those_in_ssl_cert_file(hub, tmp_path, monkeypatch):
    authority, certificate = trustme.CA(), tmp_path / "certificate.pem"
    authority.cert_pem.write_to_path(certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    hub.get_request = lambda: (context.wrap_socket(hub.socket.accept()[0], server_side=True), ("", 0))
    secure = toy(hub.url.replace("http", "https"))
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    with pytest.raises(Problem, match="cannot trust the certificate"):
        secure.fetch()

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert held(secure.fetch()) == {"weights.bin": WEIGHTS}

    # A Python with no certificates of its own relies on certifi's.
    (secure.folder / "weights.bin").unlink()
    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.setattr("certifi.where", lambda: str(certificate))
    assert held(secure.fetch()) == {"weights.bin": WEIGHTS}


@pytest.mark.parametrize("top", ["toy-1.0/", ""])
def test_an_archive_is_unpacked_without_its_top_folder(hub, tmp_path, top):
    wanted = zipped(hub, {f"{top}am/final": WEIGHTS, f"{top}README": "hello", "__MACOSX/._README": "junk"})
    hub.most = 700_000
    assert not wanted.present
    wanted.fetch()
    assert wanted.present
    assert held(tmp_path / "models") == {"toy/am/final": WEIGHTS, "toy/README": b"hello"}


def test_an_archive_other_than_the_pinned_one_is_never_unpacked(hub, tmp_path):
    wanted = zipped(hub, {"top/inside": "1"})
    zipped(hub, {"../outside": "1"})
    with pytest.raises(Problem, match="damaged"):
        wanted.fetch()
    assert held(tmp_path) == {}


@pytest.mark.parametrize(
    "damage", [lambda body: body[:9000] + b"oops" + body[9004:], lambda body: body[:9000], lambda _: b"PK"]
)
def test_a_damaged_archive_leaves_nothing_behind(hub, tmp_path, damage):
    wanted = zipped(hub, {"top/first": "1", "top/second": WEIGHTS})
    hub.body = damage(hub.body)
    with pytest.raises(Problem, match="damaged"):
        wanted.fetch()
    assert not wanted.present
    assert held(tmp_path) == {}


def test_the_manifest_pins_and_licenses_every_model():
    for each in models().values():
        assert each.licence
        assert each.source.startswith("https://") or "==" in each.source
        assert all(file.size and file.sha256 for file in each.files)
        assert len(each.files) == 1 or not each.archive
    needed = ["whisper-base", "silero", "minilm", "entailment", "piper-john", "piper-ljspeech"]
    assert all(model(name).essential for name in needed)
    assert sum(each.size for each in models().values() if each.essential) < 1.1e9


def test_the_command_lists_models_and_gets_the_essential_ones(hub, tmp_path, monkeypatch, capsys):
    file = f'{{ path = "w", size = {len(WEIGHTS)}, sha256 = "{hashlib.sha256(WEIGHTS).hexdigest()}" }}'
    entry = f'source = "{hub.url}"\nlicence = "MIT"\nfiles = [{file}]\n'
    manifest = f'[toy]\ntitle = "the toy"\nessential = true\n{entry}[extra]\ntitle = "the extra"\n{entry}'
    monkeypatch.setattr(paths, "MANIFEST", tmp_path / "manifest.toml")
    paths.MANIFEST.write_text(manifest)

    assert main(["models", "get"]) == main(["models"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "toy: the toy, 1 MB, needed for ordinary play. Licence: MIT. Present.",
        "extra: the extra, 1 MB, optional. Licence: MIT. Not downloaded.",
    ]
    assert main(["models", "get", "extra", "tyo"]) == 1
    assert capsys.readouterr().err == "There is no model called tyo. The models are toy, extra.\n"
    assert not model("extra").present
    assert main(["models", "get", "extra"]) == 0
    assert model("extra").present


def test_progress_is_a_whole_line_at_each_quarter(capsys):
    progress = printed_progress()
    for done in range(1, 101):
        progress("the toy", done * 80_000, 8_000_000)
    progress("the zip", 5, 100)
    progress("the zip", 9, 100)
    quarters = "".join(f"Downloaded {share}% of the toy.\n" for share in (25, 50, 75, 100))
    assert capsys.readouterr() == (
        "",
        f"Downloading the toy (8 MB).\n{quarters}Downloading the zip (1 MB).\n",
    )
