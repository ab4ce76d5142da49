"""Friends in real windows and terminals: in different homes, and on a LAN with no internet."""

import json
import signal

import pytest

from dicepeer.wire.relays import PUBLIC
from tests.network.internet import Internet
from tests.network.puppet import Puppet
from tests.network.test_online import AUTO, assert_one_verified_game

pytestmark = [pytest.mark.network, pytest.mark.slow]


def key_of(machine):
    return json.loads(machine.dicepeer("profile", "--json").finish())["key"]


def add_each_other(one, other):
    keys = key_of(one), key_of(other)
    for machine, key in zip((other, one), keys, strict=True):
        machine.dicepeer("friends", "add", key).finish()
    return keys


def play_on_one_click(host, guest, guest_name):
    host.shows("1 online")
    host.clicks(f"invite@friend:{guest_name}")
    guest.clicks("acceptOffer")
    host.clicks("changeGame", "game:knucklebones")
    host.start()
    for act in (lambda p: p.begin("play"), Puppet.outcome, lambda p: p.clicks("back")):
        for puppet in (host, guest):
            act(puppet)


@pytest.mark.timeout(480)
def test_two_homes_become_friends_and_play_after_a_restart_a_move_a_sleep_and_a_dead_relay(lab):
    internet = Internet(lab)
    internet.start_name_server()
    internet.start_relays()
    internet.make_nearest(PUBLIC[0])
    homes = internet.home(), internet.home()
    ann, bo = Puppet(homes[0], "Ann"), Puppet(homes[1], "Bo")
    ann.clicks("addFriends", "copyFriendCode")
    bo.paste("invite", ann.copied())
    bo.clicks("follow", "confirm")
    ann.clicks("acceptOffer")
    bo.shows("1 online")
    for puppet in (ann, bo):
        puppet.quit()

    ann, bo = Puppet(homes[0], "Ann"), Puppet(homes[1], "Bo")
    play_on_one_click(ann, bo, "Bo")

    router = homes[1].router
    router.ip(f"address del {router.address}/24 dev eth0", "address add 192.168.77.200/24 dev eth0")
    play_on_one_click(bo, ann, "Ann")

    bo.process.send_signal(signal.SIGSTOP)
    ann.stops_showing("1 online")
    internet.stop_relay(PUBLIC[0])
    bo.process.send_signal(signal.SIGCONT)
    play_on_one_click(ann, bo, "Bo")


def test_on_a_lan_an_app_in_the_tray_is_told_of_an_invitation_and_lends_itself_to_commands(lab):
    ann, bo = lab.machine(), lab.machine()
    ann_key, bo_key = add_each_other(ann, bo)
    in_tray = Puppet(bo, "Bo", "--tray").process
    for _ in range(2):
        host = ann.dicepeer("host", "knucklebones", "--friend", bo_key, "--name", "Ann", *AUTO)
        in_tray.next_event("notified", text="Ann invites you to Knucklebones")
        assert_one_verified_game(bo.dicepeer("join", "--friend", "Ann", *AUTO), host)
    listed = json.loads(bo.dicepeer("friends", "--json").finish())
    assert listed == [{"name": "Ann", "key": ann_key, "state": "friend"}]
    bo.dicepeer().finish()
    in_tray.next_event("opened")


def test_the_first_close_asks_and_the_app_then_stays_online_in_the_tray(lab):
    ann, bo = lab.machine(), lab.machine()
    _, bo_key = add_each_other(ann, bo)
    window = Puppet(bo, "Bo", "--with-a-tray")
    window.close_window()
    window.begin("clicks", "stay")
    window.process.next_event("in the tray")
    ann.dicepeer("host", "ur", "--friend", bo_key, "--name", "Ann")
    assert window.process.next_event("notified")["text"].startswith("Ann invites you")
    bo.dicepeer().finish()
    window.process.next_event("opened")
    window.clicks("accept@friend:Ann")
    window.shows("Ann")
    window.quit()
