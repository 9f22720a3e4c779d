"""A stand-in for cloudflared, which writes the same log and contacts nobody."""

import os
import shlex
import subprocess
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import psutil

from tests.servers import COMMAND, eventually

ASKING = "2026-01-01T10:00:00Z INF Requesting new quick Tunnel on trycloudflare.com..."
CONNECTED = "2026-01-01T10:00:02Z INF Registered tunnel connection connIndex=0 protocol=quic"
RETRYING = "2026-01-01T10:09:00Z INF Retrying connection in up to 2s connIndex=0"


def opening(name):
    return [ASKING, f"2026-01-01T10:00:01Z INF |  https://{name}      |", CONNECTED]


def install(folder, log, then=None):
    """Gives a PATH on which it comes first. After the `log`, it runs `then` or passes a pipe on."""
    folder.mkdir(exist_ok=True)
    if not (folder / "pipe").exists():
        os.mkfifo(folder / "pipe")
    (folder / "cloudflared").write_text(f"""#!/bin/sh
cd {shlex.quote(str(folder))}
echo $$ > pid
while [ "$1" != --url ]; do shift; done
export ORIGIN=$2
echo $ORIGIN > origin
printf '%s\\n' {shlex.join(log)} >&2
exec {shlex.join(then or ["cat", "pipe"])} >&2
""")
    (folder / "cloudflared").chmod(0o755)
    return os.pathsep.join([str(folder), os.environ["PATH"]])


@contextmanager
def sharing(folder, name, *, port=0, then=None, arguments=("--no-browser",)):
    """`homestretch --share`, once it has said all that it says on starting."""
    stand_in, lines = folder / "bin", []
    environment = {**os.environ, "PATH": install(stand_in, opening(name), then)}
    command = [*COMMAND, *arguments, "--share", "--port", str(port)]
    environment |= {"HOMESTRETCH_DATA": str(folder), "PYTHONUTF8": "1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    process = subprocess.Popen(command, env=environment, **pipes)

    def listen():
        with process.stdout:
            for line in process.stdout:
                lines.append(line)

    def said(text):
        eventually(lambda: text in "".join(lines) or process.poll() is not None)
        everything = "".join(lines)
        assert text in everything
        return everything

    threading.Thread(target=listen, daemon=True).start()
    try:
        output = said("Ctrl-C stops it")
        yield SimpleNamespace(
            process=process,
            environment=environment,
            said=said,
            url=output.partition("is running at ")[2].split()[0],
            origin=(stand_in / "origin").read_text().strip(),
            tunnel=(tunnel := psutil.Process(int((stand_in / "pid").read_text()))),
            pipe=stand_in / "pipe",
        )
    finally:
        process.kill()
        process.wait()
    eventually(lambda: has_ended(tunnel))


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
