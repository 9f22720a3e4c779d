"""The steps of the Dockerfile and compose.yaml, carried out in a folder with no Docker."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.caddy import caddy, check_recipe, free_port, visitor
from tests.docs.pages import ROOT, text_of
from tests.servers import Command

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the image is of Linux")

NAME = "games.test"
DOCKERFILE = text_of(ROOT / "Dockerfile")
COMPOSE = yaml.safe_load(text_of(ROOT / "compose.yaml"))
SERVICE = COMPOSE["services"]["homestretch"]


def steps(text):
    return [line.split(" ", 1) for line in text.splitlines() if line and line[0] != "#"]


def test_the_files_agree_with_each_other_and_with_the_docs():
    said = dict(steps(DOCKERFILE))
    copied = {n for kind, rest in steps(DOCKERFILE) if kind == "COPY" for n in rest.split()[:-1]}
    assert copied == set(re.findall("^!(.*)", text_of(ROOT / ".dockerignore"), re.MULTILINE))
    assert SERVICE["volumes"] == [f"games:{said['VOLUME']}"]
    assert f"HOMESTRETCH_DATA={said['VOLUME']} " in DOCKERFILE
    # Anyone who could reach it directly would be believed as a proxy.
    assert "ports" not in SERVICE
    site = site_for(NAME, "127.0.0.1:8357").replace(NAME, "games.example.org")
    assert site in text_of(ROOT / "docs" / "server.md")


def site_for(name, upstream):
    site = re.sub(r"\$\{DOMAIN.*?\}", name, COMPOSE["configs"]["caddyfile"]["content"])
    return site.replace(f"homestretch:{dict(steps(DOCKERFILE))['EXPOSE']}", upstream)


def build(root):
    """With the image's folders under `root`, this Python for its own, and us for its user."""
    text = re.sub(r"(?<=[ =])/(opt|data)\b", rf"{root}/\1", DOCKERFILE)
    text = text.replace("-o 1000 -g 1000", f"-o {os.getuid()} -g {os.getgid()}")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment, said = {**os.environ, "PATH": path, "PYTHONPATH": ""}, {}
    for kind, rest in steps(text):
        said[kind] = rest
        if kind == "WORKDIR":
            Path(rest).mkdir(parents=True)
        elif kind == "COPY":
            *sources, target = rest.split()
            for source in sources:
                copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
                copy(ROOT / source, Path(said["WORKDIR"], target))
        elif kind == "RUN":
            subprocess.run(rest, shell=True, cwd=said["WORKDIR"], env=environment, check=True)
        elif kind == "ENV":
            pairs = shlex.split(rest.replace("$PATH", path))
            environment |= dict(pair.split("=", 1) for pair in pairs)
        else:
            assert kind in ("FROM", "USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "CMD")
    return said, environment


@pytest.mark.slow
def test_a_game_played_through_caddy_is_on_the_volume_after_a_restart(tmp_path):
    said, environment = build(tmp_path)
    environment |= SERVICE["environment"]
    # Loopback stands for the containers' network.
    environment["HOMESTRETCH_PROXY"] += " 127.0.0.1"
    environment |= {"HOMESTRETCH_HOST": "127.0.0.1"}
    environment |= {"HOMESTRETCH_LIMIT": "address_code_guesses=1/3600"}
    program, *arguments = json.loads(said["CMD"])
    program = shutil.which(program, path=environment["PATH"])
    assert program.startswith(said["WORKDIR"])

    def is_healthy(port):
        check, asking = said["HEALTHCHECK"].removeprefix("CMD "), {"HOMESTRETCH_PORT": str(port)}
        return subprocess.call(check, shell=True, env=environment | asking) == 0

    folder, port = tmp_path / "caddy", free_port()
    with (
        Command(Path(said["WORKDIR"]), *arguments, command=[program], **environment) as server,
        caddy(folder, site_for(NAME, f"127.0.0.1:{server.port}"), port),
        visitor(folder, NAME, port) as ana,
    ):
        assert is_healthy(server.port)
        check_recipe(folder, NAME, port)
        made = ana.post("/api/v1/tables", json={"game": "ludo", "seats": [{}, {}]}).json()
        table = f"/api/v1/tables/{made['id']}"
        for action in ({"kind": "seed", "seed": "a" * 32}, {"kind": "roll", "index": 2}):
            rolled = ana.post(f"{table}/actions", json={"id": f"{action['kind']}-once", **action})
            assert rolled.status_code == 200, rolled.text
        server.kill()
        assert not is_healthy(server.port)
        server.start()
        assert ana.get(table).json()["position"] == rolled.json()["table"]["position"]
        backup = [program, "backup", f"{said['VOLUME']}/monday.db"]
        subprocess.run(backup, env=environment, check=True)
    assert {"homestretch.db", "monday.db"} <= {file.name for file in Path(said["VOLUME"]).iterdir()}
