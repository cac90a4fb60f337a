from pathlib import Path

from tests.cli.tracing import written


def test_a_write_is_found_although_its_line_was_interrupted(tmp_path):
    (tmp_path / "log").write_text(
        '11  openat(AT_FDCWD</here>, "/there/a", O_RDWR|O_CREAT, 0600 <unfinished ...>\n'
        '12  openat(AT_FDCWD</here>, "b", O_WRONLY) = 3</here/b>\n'
    )
    assert written(tmp_path / "log") == {Path("/there/a"), Path("/here/b")}
