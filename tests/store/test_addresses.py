import pytest

from store.addresses import Address


def test_sentinels_have_their_own_login_and_share_the_tls():
    address = Address.parse(
        "rediss+sentinel://me:p%40ss@one,[::1]:5000/club/2?sentinel_password=x&ssl_ca_certs=ca.pem"
    )
    tls = {"ssl": True, "ssl_ca_certs": "ca.pem"}
    assert (address.master, address.sentinels) == ("club", [("one", 26379), ("::1", 5000)])
    assert address.options == {"username": "me", "password": "p@ss", "db": 2} | tls
    assert address.sentinel_options == {"username": None, "password": "x"} | tls
    assert address.url_of("::1", 7) == "rediss://me:p%40ss@[::1]:7/2?ssl_ca_certs=ca.pem"


@pytest.mark.parametrize(
    "url",
    [
        "redis://:secret@one,two",
        "redis+other://:secret@one",
        "redis+sentinel://:secret@one",
        "redis+sentinel://:secret@one,/club",
        "redis+cluster://:secret@one:port",
        "redis+cluster://:secret@one/1",
        "redis://:secret@one?retry_on_timeout=true",
    ],
)
def test_a_bad_url_is_refused_and_not_repeated(url):
    with pytest.raises(ValueError, match=r"^should") as refusal:
        Address.parse(url)
    assert "secret" not in str(refusal.value)
