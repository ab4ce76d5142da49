import html
import json
import quopri
import textwrap
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicepeer.rules.errors import Problem
from dicepeer.wire import invites
from dicepeer.wire.address import Address
from dicepeer.wire.invites import Invite, find_invite
from dicepeer.wire.relays import PUBLIC, read_relays

INVITE = Invite(bytes.fromhex("0042108084a1b2c3d4e5"), 2)
CODE = INVITE.code
LINKED = replace(
    INVITE, host=Address(bytes(range(32)), ("192.0.2.7:4000",), "https://relay.example/")
)
LINK = LINKED.link
RELEASED_LINK = (
    "dicepeer://join/201111044m6sc7n75w042e97h10000g40r40m30e209185gr38e1w8124gk2gahc5rr34d1p70x3rfs"
    "3bhh74s2wc1e68q3eehm60r31dk8eht70wst5wqq4sbcc5wjwsbrc5pq0v355zn0htvy"
)
OTHER = replace(LINKED, secret=bytes(range(10)))
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_a_code_is_the_bits_that_the_docs_describe():
    bits = "".join(f"{DIGITS.index(digit):05b}" for digit in CODE.replace("-", ""))
    assert [len(group) for group in CODE.split("-")] == [4] * 5
    assert (bits[:2], int(bits[2:5], 2), int(bits[5:85], 2).to_bytes(10)) == (
        "01",
        2,
        INVITE.secret,
    )


def test_a_released_code_and_link_and_their_listener_stay_the_same():
    """Samples of version 0, which a table that is resumed still answers to."""
    assert find_invite("2011-1104-4M6S-C7N7-5W04") == INVITE
    assert find_invite(RELEASED_LINK) == LINKED
    assert (
        INVITE.listener().key.hex()
        == "18a507ba07c35d9d81346e36da7700adcbded8b98666721c11170b811e653eb5"
    )


def safe_link(text):
    return f"https://safe.example/?url={quote(text, safe='')}&data=05%7C02%7Cab12&reserved=0"


def wrapped(text, quoting):
    return "\n".join(quoting + line for line in textwrap.wrap(text, 17, break_on_hyphens=False))


MANGLINGS = {
    "as it is": lambda text: text,
    "in a sentence": lambda text: f"Come play with me now: {text}. See you soon!",
    "in brackets": lambda text: f"(<{text}>)",
    "in lower case": str.lower,
    "in upper case": str.upper,
    "with spaces": lambda text: text.replace("-", " "),
    "run together": lambda text: text.replace("-", ""),
    "broken over lines": lambda text: f"{text[:22]}\r\n  {text[22:]}",
    "with typographic dashes": lambda text: text.replace("-", " \u2013 "),
    "with invisible characters": lambda text: "\u200b\u00ad".join(text) + "\ufeff",
    "with O for 0 and l for 1": lambda text: text.replace("0", "O").replace("1", "l"),
    "with a tracking suffix": lambda text: f"{text}?utm_source=chat&fbclid=AbC123",
    "after the command": lambda text: f"dicepeer join {text}",
    "after the command, run together": lambda text: f"$ dicepeer join {text.replace('-', '')}",
    "after the link's start": lambda text: f"dicepeer://join/{text}",
    "in what the app copies": lambda text: f"Play with me in dicepeer. Join here:\n{text}",
    "after a damaged link": lambda text: f"{OTHER.link[:60]} sorry, this one: {text}",
    "before a damaged link": lambda text: f"{text} and not {OTHER.link[:60]}",
    "after a code with a typo": lambda text: f"{OTHER.code[:-1]}U, no, {text}",
    "twice": lambda text: f"[{text}]({text})",
    "in a safe link": safe_link,
    "in two safe links": lambda text: safe_link(safe_link(text)),
    "in a form": lambda text: "text=" + quote_plus(f"use this:\n{text}\nbye"),
    "in another filter's link": lambda text: (
        f"https://filter.example/v2/url?u={text.replace('://', '-3A__').replace('/', '_')}&d=Dw"
    ),
    "without its scheme": lambda text: text.removeprefix("dicepeer://join/"),
    "quoted and wrapped": lambda text: wrapped(f"come on {text} now", "> > "),
    "quoted with initials": lambda text: wrapped(f"come on {text} now", "AB> "),
    "quoted, then made one line": lambda text: wrapped(text, "> ").replace("\n", " "),
    "as quoted-printable": lambda text: quopri.encodestring(f"{'é' * 11}{text}".encode()).decode(),
    "as HTML": lambda text: f"<p>{text[:7]}<wbr>{text[7:21]}<br/>{text[21:]}&nbsp;</p>",
    "as entities": lambda text: html.escape(text).replace("-", "&#45;").replace("/", "&#x2F;"),
    "as JSON": lambda text: json.dumps({"text": f"here:\n{text}\n"}),
    "with no space around it": lambda text: f"code{text}thanks",
    "in Chinese": lambda text: f"请用{text}加入",
    "at the end of a long mail": lambda text: "We played 3 games last week. " * 1000 + text,
    "in full-width letters": lambda text: "".join(chr(ord(c) + 0xFEE0) for c in text),
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_an_invite_is_found_however_it_arrives(mangle):
    assert {"0", "1"} <= {*CODE}
    assert (find_invite(mangle(CODE)), find_invite(mangle(LINK))) == (INVITE, LINKED)


def test_a_code_beside_its_own_link_is_the_link_and_two_invites_are_a_question():
    assert find_invite(f"Invite code: {CODE}\nOr this link: {LINK}") == LINKED
    for text in (f"{CODE} {OTHER.code}", f"{LINK}\n> {OTHER.link}", f"{OTHER.link} {CODE}"):
        with pytest.raises(Problem, match="several invites"):
            find_invite(text)


def test_every_wrong_character_and_every_swap_of_neighbours_is_a_typo():
    code = CODE.replace("-", "")
    typos = {code[:at] + digit + code[at + 1 :] for at in range(20) for digit in DIGITS + "U"}
    typos |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(19)}
    typos |= {code[:-1], code + "7", f"here you go {CODE[:-1]} ok", f"dicepeer join {CODE[1:]}"}
    for typo in typos - {code}:
        with pytest.raises(Problem, match="typo"):
            find_invite(typo)


def test_a_link_that_is_cut_or_changed_says_so():
    changed = [
        LINK[:at] + ("2" if LINK[at] != "2" else "3") + LINK[at + 1 :]
        for at in range(16, len(LINK))
    ]
    for text in (*changed, *(LINK[:length] for length in range(16, len(LINK)))):
        with pytest.raises(Problem, match="cut short or damaged"):
            find_invite(text)


def test_a_newer_code_asks_for_an_update(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(invites, "VERSION", 2)
        texts = INVITE.code, LINKED.link
    for text in texts:
        with pytest.raises(Problem, match="You need to update"):
            find_invite(text)


@pytest.mark.parametrize("text", ["", "see you at eight", "0000-0000-0000-0000-0000"])
def test_other_text_is_no_invite(text):
    with pytest.raises(Problem):
        find_invite(text)


@given(st.text(), st.sampled_from(["", LINK[:16], LINK[:38]]))
def test_any_text_is_read_or_refused(text, start):
    with suppress(Problem):
        assert len(find_invite(start + text).secret) == 10


def test_a_relay_setting_is_public_none_or_addresses():
    assert (read_relays(" Public ").urls, read_relays("none").urls) == (PUBLIC, ())
    assert read_relays("https://a.example, http://b.example:3340/").urls == (
        "https://a.example/",
        "http://b.example:3340/",
    )
    for setting in ("", "a.example", "ftp://a.example", "https://", "https://a.example:99999"):
        with pytest.raises(Problem, match="A relay is"):
            read_relays(setting)
