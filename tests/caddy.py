"""A real Caddy on loopback. It makes its own certificates, and asks nobody for anything."""

import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.conftest import missing
from tests.servers import eventually

_LOCAL = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {port}
    storage file_system {folder}
    servers {{
        protocols h1 h2
    }}
}}
"""


def program():
    return shutil.which("caddy") or missing("Caddy")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def root_certificate(folder):
    return str(folder / "pki" / "authorities" / "local" / "root.crt")


def command(folder, site, port):
    """Serves the one site of a Caddyfile, and writes nowhere but in the folder."""
    folder.mkdir(exist_ok=True)
    (folder / "Caddyfile").write_text(_LOCAL.format(port=port, folder=folder) + site)
    home = [f"{name}={folder}" for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")]
    return ["env", *home, program(), "run", "--config", str(folder / "Caddyfile")]


@contextmanager
def caddy(folder, site, port):
    with subprocess.Popen(command(folder, site, port)) as process:
        try:
            eventually(lambda: process.poll() is not None or is_serving(site.split()[0], port))
            assert process.poll() is None
            yield
        finally:
            process.kill()


def is_serving(name, port):
    unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 10) as connection:
        unchecked.wrap_socket(connection, server_hostname=name).close()
        return True
    return False


def visitor(folder, name, port, source="127.0.0.1"):
    """A client that checks the certificate. It is given the port, and never looks the name up."""

    def name_the_site(request):
        request.extensions["sni_hostname"] = name

    trusted = ssl.create_default_context(cafile=root_certificate(folder))
    return httpx.Client(
        base_url=f"https://127.0.0.1:{port}",
        headers={"Host": name},
        transport=httpx.HTTPTransport(verify=trusted, local_address=source),
        event_hooks={"request": [name_the_site]},
        trust_env=False,
        timeout=60,
    )


def check_recipe(folder, name, port):
    """What a proxy must do, for a server that allows each address one wrong room code."""
    with visitor(folder, name, port) as one, visitor(folder, name, port, "127.0.0.2") as other:
        assert one.get("/").headers["Set-Cookie"].endswith("; Secure")
        for path in ("/metrics", "/metrics/", "/%6detrics", "//metrics", "/metrics?x"):
            assert "homestretch_" not in one.get(f"{one.base_url}{path}").text

        def guess(http, forged):
            headers = dict.fromkeys(("X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP"), forged)
            return http.post("/api/v1/room-codes", json={"code": "0" * 8}, headers=headers)

        guesses = [guess(one, "203.0.113.1"), guess(one, "203.0.113.2"), guess(other, "127.0.0.1")]
        assert [each.status_code for each in guesses] == [404, 429, 404]
