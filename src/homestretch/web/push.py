"""Posting a message to a browser's push service, encrypted and signed as Web Push asks.

The libraries for that are slow to load, so they are imported only once someone wants notices.
We use `webpush`, because `pywebpush` needs a package that has no wheel.
"""

import base64
import hashlib
import logging
import re
import threading
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import httpx
from cachetools import TTLCache

from homestretch.server.notifier import Delivery
from homestretch.server.storage import notices
from homestretch.server.storage.notices import Subscription
from homestretch.server.storage.store import Store

_SERVICES = {
    "Apple": r"[a-z0-9-]+\.push\.apple\.com",
    # Chromium and the test builds of Chrome use the second.
    "Google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "Microsoft": r"[a-z0-9-]+\.notify\.windows\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
}
_TIMEOUT_SECONDS = 10
_SIGNED_FOR_SECONDS = 12 * 3600

logger = logging.getLogger(__name__)


def service_of(endpoint: str) -> str | None:
    """Whose push service this is. Visitors supply endpoints, so nothing else is posted to."""
    # The whole text is matched, so that no URL parser can find another host in it.
    for service, hosts in _SERVICES.items():
        if re.fullmatch(rf"https://({hosts})/[A-Za-z0-9._~%:/?=&+-]+", endpoint):
            return service
    return None


def are_keys(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (base64.urlsafe_b64decode(f"{each}==") for each in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


class Push:
    def __init__(self, store: Store, transport: httpx.BaseTransport | None = None) -> None:
        """Only tests give a `transport`."""
        self._store = store
        self._transport = transport
        # Apple asks that a signature is not renewed more than once an hour.
        self._signatures: TTLCache[tuple[str, str], str] = TTLCache(1_000, _SIGNED_FOR_SECONDS / 2)
        self._signing = threading.Lock()

    @property
    def public_key(self) -> str:
        """To which a browser ties its subscription."""
        from webpush.vapid import VAPID

        return VAPID.get_application_server_key(VAPID(*self._keys).public_key)

    def post(
        self, to: Subscription, message: Mapping[str, Any], topic: str, seconds: float
    ) -> Delivery:
        """The service keeps it for so many `seconds`, or until another of the same `topic`."""
        if service_of(to.endpoint) is None:
            return Delivery.GONE
        body, headers = self._seal(to, message, seconds)
        # The service can read this, and a table's id is its invitation.
        headers["topic"] = hashlib.sha256(f"{to.auth} {topic}".encode()).hexdigest()[:32]
        try:
            with self._http.stream("POST", to.endpoint, content=body, headers=headers) as answer:
                status = answer.status_code
        except httpx.HTTPError as error:
            logger.warning("%s's push service failed: %s", to.service, type(error).__name__)
            is_unsent = isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
            return Delivery.LATER if is_unsent else Delivery.DONE
        if status in (404, 410):
            return Delivery.GONE
        if not answer.is_success:
            logger.warning("%s's push service refused a notice: %s", to.service, status)
        return Delivery.LATER if status == 429 or answer.is_server_error else Delivery.DONE

    def _seal(
        self, to: Subscription, message: Mapping[str, Any], seconds: float
    ) -> tuple[bytes, dict[str, str]]:
        from webpush import WebPush
        from webpush.types import WebPushSubscription

        # Apple turns down a contact whose domain is not on the internet.
        site = urlsplit(to.site).hostname or ""
        contact = f"webmaster@{site if re.search(r'[.][a-z]', site) else 'example.com'}"
        sealer = WebPush(*self._keys, contact, int(seconds), _SIGNED_FOR_SECONDS)
        keys = {"p256dh": to.p256dh, "auth": to.auth}
        reader = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        sealed = sealer.get(dict(message), reader)
        with self._signing:
            signature = self._signatures.setdefault(
                (urlsplit(to.endpoint).netloc, contact), sealed.headers["authorization"]
            )
        # Android holds back anything less urgent while a phone dozes.
        more = {"authorization": signature, "urgency": "high"}
        return sealed.encrypted, {name: str(each) for name, each in sealed.headers.items()} | more

    @cached_property
    def _keys(self) -> tuple[bytes, bytes]:
        from webpush.vapid import VAPID

        private, public = notices.signing_keys(
            self._store, lambda: [pem.decode() for pem in VAPID.generate_keys()[:2]]
        )
        return private.encode(), public.encode()

    @cached_property
    def _http(self) -> httpx.Client:
        return httpx.Client(
            transport=self._transport, timeout=_TIMEOUT_SECONDS, follow_redirects=False
        )
