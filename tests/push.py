"""A stand-in for the browsers' push services, on loopback, with the browsers' half of the keys."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import httpx
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

GOOGLE, MOZILLA = "fcm.googleapis.com", "updates.push.services.mozilla.com"


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Browser:
    """One subscription."""

    def __init__(self, host=GOOGLE, private=None, auth=None):
        self.endpoint = f"https://{host}/push/{secrets.token_urlsafe()}"
        self._private = private or ec.generate_private_key(ec.SECP256R1())
        self._point = self._private.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._auth = auth or secrets.token_bytes(16)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        """As RFC 8291 lays it out."""

        def derive(secret, salt, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        shared = self._private.exchange(ec.ECDH(), theirs)
        secret = derive(shared, self._auth, b"WebPush: info\0" + self._point + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class Post(NamedTuple):
    endpoint: str
    headers: dict
    body: bytes


class Service(httpx.HTTPTransport):
    """As a transport it takes every request to its own port, so that none leaves this machine."""

    def __init__(self):
        super().__init__(verify=False)
        self.posts = []
        self.answer = lambda post: 201
        """Gives the status, or None to hang up. It may block."""
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                headers = {name.lower(): value for name, value in self.headers.items()}
                body = self.rfile.read(int(headers.get("content-length", 0)))
                service.posts.append(
                    post := Post(f"https://{headers['host']}{self.path}", headers, body)
                )
                if status := service.answer(post):
                    self.send_response(status)
                    self.send_header("Location", "/elsewhere")
                    self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.is_reachable = True

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        self.close()

    def handle_request(self, request):
        assert request.url.scheme == "https"
        if not self.is_reachable:
            raise httpx.ConnectError("no route")
        port = self._server.server_port
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=port)
        return super().handle_request(request)

    def read_by(self, browser):
        """The messages that have come for it, the first one first."""
        theirs = [post for post in self.posts if post.endpoint == browser.endpoint]
        return [json.loads(browser.decrypt(post.body)) for post in theirs]
