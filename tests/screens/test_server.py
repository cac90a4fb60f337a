import json
import socket
import tracemalloc
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from voicehost.cli import main
from voicehost.events import Said
from voicehost.screens.board import Board
from voicehost.screens.board.server import MOST_BROWSERS
from voicehost.web.addresses import listen, unlikeliness
from voicehost.web.picture import KEPT


def port(board):
    return urlsplit(board.address).port


def get(board, path="/", **headers):
    with closing(HTTPConnection("127.0.0.1", port(board), timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def watch(board, **options):
    return connect(f"ws://127.0.0.1:{port(board)}/live", proxy=None, max_size=None, **options)


def wait_for_caption(browser, text):
    while (json.loads(browser.recv(30))["caption"] or {}).get("text") != text:
        pass


def test_the_page_comes_with_a_strict_policy(board):
    response = get(board)
    assert response.status == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/page/", "/missing.js"])
def test_only_the_pages_files_are_served(board, path):
    assert get(board, path).status == 404


@pytest.mark.parametrize("network", [False, True])
def test_other_hosts_and_origins_are_refused(network):
    with Board(0, network) as board:
        assert get(board, Host=urlsplit(board.address).netloc).status == 200
        assert get(board, Host=f"elsewhere.invalid:{port(board)}").status == 403
        for origin in "http://elsewhere.invalid", "null", "http://127.0.0.1:1":
            with pytest.raises(InvalidStatus, match="403"), watch(board, origin=origin):
                pass


@pytest.mark.parametrize(("network", "interface"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_unless_asked(network, interface):
    with listen(0, network) as listener:
        assert listener.getsockname()[0] == interface


def test_the_home_network_is_the_address_to_say():
    best_first = ["192.168.1.9", "10.0.0.4", "172.17.0.1", "100.64.0.2", "169.254.3.3", "127.0.0.1"]
    worst_first = best_first[::-1]
    assert sorted(worst_first, key=unlikeliness) == best_first


def test_a_busy_port_gives_way(board):
    with Board(port(board)) as second:
        assert port(second) != port(board)
        assert get(second).status == 200


@pytest.mark.parametrize("number", [-1, 65536])
def test_an_impossible_port_is_a_mistake_in_the_flags(number, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", "--text", "--board", f"--board-port={number}"])
    assert "--board-port must be from 0 to 65535" in capsys.readouterr().err


def test_a_browser_that_speaks_is_hung_up_on(board):
    with watch(board) as browser:
        browser.recv(30)
        browser.send("host, undo")
        with pytest.raises(ConnectionClosed):
            browser.recv(30)


def test_odd_requests_leave_the_terminal_alone(board, capfd, caplog):
    for request in b"nonsense\r\n\r\n", b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\nx":
        with socket.create_connection(("127.0.0.1", port(board)), timeout=30) as connection:
            connection.sendall(request)
            assert b" 200 " not in connection.recv(100)
    assert get(board).status == 200
    assert (capfd.readouterr().err, caplog.text) == ("", "")


def test_the_audience_is_limited(board):
    with ExitStack() as browsers:
        for _ in range(MOST_BROWSERS):
            browsers.enter_context(watch(board)).recv(30)
        with pytest.raises(InvalidStatus, match="503"), watch(board):
            pass


def test_the_last_picture_is_sent_before_the_board_closes():
    with ExitStack() as outlasting:
        with Board(0) as board:
            browser = outlasting.enter_context(watch(board))
            browser.recv(30)
            board.show(Said("Good night"))
        wait_for_caption(browser, "Good night")


def test_a_stalled_browser_holds_up_nobody_and_hoards_nothing():
    with socket.socket() as stalled, Board(0) as board, watch(board) as lively:
        stalled.connect(("127.0.0.1", port(board)))
        stalled.sendall(
            b"GET /live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert b" 101 " in stalled.recv(20)
        tracemalloc.start()
        try:
            for line in range(150):  # 15 MB, which is far more than the system's buffers take
                board.show(Said(text := f"{line:100000}"))
                wait_for_caption(lively, text)
            held, _ = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
    assert held < 3_000_000 + KEPT * 100_000
