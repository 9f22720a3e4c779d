"""Where the server will post, and what it posts. No request here leaves this machine."""

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from homestretch.server.notifier import Delivery
from homestretch.server.storage.notices import Subscription
from homestretch.web.push import Push, service_of
from tests.push import Browser, decoded


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/e1x:APA91b-_F", "Google"),
        ("https://jmt17.google.com/fcm/send/e1x", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAAA==", "Mozilla"),
        ("https://web.push.apple.com/QGu-7", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%3d", "Microsoft"),
    ],
)
def test_the_browsers_push_services_are_known(endpoint, service):
    assert service_of(endpoint) == service


def test_nothing_else_is():
    others = [
        "",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.com/x",
        "https://fcm.googleapis.com@example.com/x",
        "https://me@fcm.googleapis.com/x",
        "https://fcm.googleapis.com\\@example.com/x",
        "https://fcmxgoogleapis.com/x",
        "https://storage.googleapis.com/x",
        "https://example.com/.push.apple.com/x",
        "https://example.com#.push.apple.com/x",
        "https://example.com?.notify.windows.com/x",
        "https://notpush.apple.com/x",
        "https://web.push.\N{CYRILLIC SMALL LETTER A}pple.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/x y",
        " https://fcm.googleapis.com/x",
        "https://127.0.0.1/x",
        "https://[::1]/x",
        "https://localhost/x",
    ]
    assert [each for each in others if service_of(each)] == []


def test_the_stand_in_reads_the_example_in_rfc_8291():
    number = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    private = ec.derive_private_key(number, ec.SECP256R1())
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    browser = Browser(private=private, auth=decoded("BTBZMqHH6r4Tts7J_aSIgg"))
    assert browser.decrypt(body) == b"When I grow up, I want to be a watermelon"


def addressed(browser, site="https://games.example.org"):
    keys = browser.subscription["keys"]
    return Subscription(
        "d", "p", "Google", browser.endpoint, **keys, site=site, language="en", created_at=0
    )


def test_a_message_is_encrypted_and_signed_with_the_key_that_servers_share(store, service):
    browser, push, message = Browser(), Push(store, service), {"title": "नमस्ते"}
    key = Push(store, service).public_key
    for site in ("https://games.example.org", "https://games.example.org", "http://localhost:80"):
        assert push.post(addressed(browser, site), message, "the-table", 90.5) is Delivery.DONE
    assert service.read_by(browser) == [message] * 3

    def claims(post):
        token, given = post.headers["authorization"].removeprefix("vapid t=").split(", k=")
        assert given == key
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
        audience = "https://fcm.googleapis.com"
        return jwt.decode(token, public, ["ES256"], {"require": ["exp"]}, audience=audience)

    first, second, third = service.posts
    assert claims(first)["sub"] == "mailto:webmaster@games.example.org"
    assert claims(third)["sub"] == "mailto:webmaster@example.com"
    assert first.headers == second.headers, "the signature and the topic are kept"
    assert (first.headers["content-encoding"], first.headers["ttl"]) == ("aes128gcm", "90")
    assert "the-table" not in repr(first)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_each_answer_is_understood_and_no_redirect_is_followed(store, service):
    push, to = Push(store, service), addressed(Browser())
    expected = {
        **dict.fromkeys((201, 301, 307, 400, 403, None), Delivery.DONE),
        **dict.fromkeys((404, 410), Delivery.GONE),
        **dict.fromkeys((429, 500, 503), Delivery.LATER),
    }
    for status, delivery in expected.items():
        service.answer = lambda post, status=status: status
        assert push.post(to, {}, "table", 60) is delivery, status
    assert [post.endpoint for post in service.posts] == [to.endpoint] * len(expected)
    service.is_reachable = False
    assert push.post(to, {}, "table", 60) is Delivery.LATER
