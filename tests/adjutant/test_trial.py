"""The real process without a token."""

import signal
import socket

from adjutant.embedded import answers, socket_url
from tests.harness.process import eventually, free_port


async def test_the_trial_keeps_its_data_through_kill_9_and_stops_cleanly(adjutant, tmp_path):
    data = tmp_path / "данные клуба 100%" / ("very-long-" * 20)
    server = await adjutant(DATA_DIR=data).start()
    anna = await server.sign_in("Anna")

    await server.restart()
    assert (await server.call("GET", "/api/me", **anna))["name"] == "Anna"

    rival = adjutant(DATA_DIR=data)
    assert await rival.run("serve") == 2
    assert rival.log.startswith("adjutant: Another Adjutant is running")

    assert await server.stop(signal.SIGTERM) == 0
    assert "Traceback" not in server.log
    with socket_url(data / "trial") as url:
        assert not await answers(url)


async def test_the_trial_answers_only_this_machine_and_its_redis_dies_with_it(adjutant, tmp_path):
    server = await adjutant().start()
    for header in ({"Host": "club.example"}, {"Origin": "http://club.example"}, {"Via": "tunnel"}):
        await server.call("POST", "/api/trial/session", {"name": "Anna"}, status=403, **header)

    with socket_url(tmp_path / "data" / "trial") as url:
        assert await answers(url)
        await server.kill()

        async def is_gone():
            return not await answers(url)

        await eventually(is_gone)


async def test_a_busy_port_gets_one_line(adjutant):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = adjutant(PORT=taken.getsockname()[1])
        assert await server.run("serve") == 2
    [line] = server.log.splitlines()
    assert f"Port {server.port} is busy" in line


async def test_an_unreachable_redis_gets_one_line_without_its_password(adjutant):
    server = adjutant(REDIS_URL=f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert await server.run("serve") == 2
    [line] = server.log.splitlines()
    assert "Cannot reach Redis at REDIS_URL" in line
    assert "hunter2" not in line
