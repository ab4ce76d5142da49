"""Languages, contrast, names in any script, motion, sound and the keys that help a listener."""

import json
import threading
import wave
from random import Random

import pytest
from _miniaudio import lib as miniaudio
from PySide6.QtCore import SIGNAL, QCoreApplication, QDate, QLocale, QPointF, Qt
from PySide6.QtGui import QWindow

from dicepeer.app.signals import until
from dicepeer.app.table import Table
from dicepeer.files import bundled
from dicepeer.gui import audio_device, languages, speaker
from dicepeer.gui.words import say
from dicepeer.rules.text import Name, translate
from dicepeer.session.commands import StartGame
from dicepeer.wire.emblems import EMBLEMS, suggested_name
from tests.app.group import take_stance
from tests.ui import audit
from tests.ui.robot import open_robot
from tests.ui.test_evening import hosting, play_the_tournament_by_clicks

AS_THEY_ARE = (
    *map(suggested_name, EMBLEMS),
    *("dicepeer", "English", "Deutsch", "Español", "memory", "Host", "Guest", "Bo", "Cy"),
)


async def tour(robot, street):
    """Stops at each screen and sheet that is not one game's own."""

    async def sheet(name, opening):
        await opening
        await robot.until(lambda: robot.find("close"))
        yield name
        await robot.press(Qt.Key_Escape)

    for cover in [i for i in robot.items() if i.objectName().startswith(("setup:", "cover:"))]:
        cover.forceActiveFocus()  # which has its tile show its buttons
    yield "home"
    await robot.click("host:knucklebones")
    host = await robot.until(lambda: robot.room)
    await robot.until(lambda: host.listening)
    await street.guest(host)
    await robot.click("makeInvite")
    await robot.sees("code")
    yield "lobby"
    await robot.click("choice:true", robot.find("hints"))
    await robot.until(lambda: not host.why_cannot_start)
    await robot.click("start")
    await robot.play_as_bot(lambda: robot.match.to_move)
    for name, key in (("rules", Qt.Key_F1), ("keys", Qt.Key_Question), ("menu", Qt.Key_Escape)):
        async for stop in sheet(name, robot.press(key)):
            yield stop
    async for stop in sheet("leaving", robot.click("back")):
        yield stop
    await robot.play_as_bot(lambda: False)
    await robot.sees_the_whole_verdict()
    yield "result"
    await robot.click("inspect")
    await robot.sees("exhibits")
    yield "replay"
    for name in ("back", "back"):
        await robot.click(name)
    await street.host()
    await robot.sees("join")
    yield "home, with a table nearby"
    for page in ("friends", "history", "dice", "profile", "settings"):
        await robot.click(f"page:{page}")
        yield page


async def evening_tour(robot, street):
    """Stops at each screen and sheet of a group."""
    rooms = await hosting(robot, street, "waterdice", "Bo", "Cy", target="100")
    await take_stance(rooms[1], vote="ur")
    await take_stance(rooms[2], sits_out=True)
    await robot.sees("vote:ur")
    yield "lobby, with a bench and a vote"
    await robot.click("swap", robot.find("seat:1"))
    yield "removing"
    await robot.press(Qt.Key_Escape)
    await take_stance(rooms[2], sits_out=False)
    await robot.click("pairOff")
    yield "pairing off"
    await robot.click("knockout")
    await robot.sees("fixture")
    yield "bracket"
    await play_the_tournament_by_clicks(robot, rooms)
    await robot.click("tonight")
    yield "standings"
    await robot.click("endEvening")
    await robot.sees("luckiestRoll")
    yield "podium"
    (await robot.sees("groupName")).setProperty("text", "Guest")
    for name in ("keepGroup", "back"):
        await robot.click(name)
    await robot.sees("group:Guest")
    yield "home, with a group"
    await robot.click("group:Guest")
    yield "season"


@pytest.mark.parametrize("stops", [tour, pytest.param(evening_tour, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("theme", "language"),
    [
        ("light", "pseudo"),
        pytest.param("dark", "de", marks=pytest.mark.slow),
        pytest.param("dark", "es", marks=pytest.mark.slow),
    ],
)
async def test_no_text_is_untranslated_clipped_or_faint(robot, street, stops, theme, language):
    robot.root.resize(1024, 640)
    robot.window.settings.choose("theme", theme)
    robot.window.settings.choose("language", language.replace("pseudo", "en"))
    faults = {}
    with audit.in_language(robot.window, language):
        async for screen in stops(robot, street):
            await robot.frame()
            found = audit.clipped(robot) | set(audit.faint(robot).items())
            if language == "pseudo":
                code = robot.lobby.code.split("-") if screen == "lobby" else ()
                month = QLocale().toString(QDate.currentDate(), "MMM")
                found |= audit.untranslated(robot, *AS_THEY_ARE, *code, month)
            faults |= {screen: found} if found else {}
    assert faults == {}


async def test_the_audit_finds_each_kind_of_fault(robot):
    label = next(
        item for item in audit.labels(robot) if item.property("text") == "The table is set"
    )
    assert "The table is set" in audit.untranslated(robot)
    label.setOpacity(0.2)
    assert "The table is set" in audit.faint(robot)
    label.setWidth(40)
    await robot.frame()
    assert "The table is set" in audit.clipped(robot)


@pytest.mark.parametrize(
    ("system", "rules"), [("de_AT", "Regeln"), ("es_MX", "Reglas"), ("fi_FI", "Rules")]
)
async def test_the_systems_language_is_followed_and_english_fills_any_gap(
    robot, monkeypatch, system, rules
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    languages.set_language("system")
    assert QCoreApplication.translate("Table", "Rules") == rules
    assert say(translate("nowhere", "{name} waits.").fill(name="Owl")) == "Owl waits."


async def test_a_language_takes_effect_at_once(robot):
    await robot.click("page:settings")
    await robot.click("choice:de")
    await robot.reads("Einstellungen")
    await robot.click("page:home")
    await robot.reads("Würfel")


def test_a_name_written_right_to_left_does_not_turn_its_sentence():
    text = translate("any", "{name} rolled 1 2.").fill(name=Name(0))
    assert say(text, ["שרה"]) == "\u2068שרה\u2069 rolled 1 2."
    assert say(text, ["Sara"]) == "Sara rolled 1 2."


async def test_a_name_in_any_script_shows_whole_and_moves_nothing_else(robot, street):
    await robot.click("host:waterdice")
    host = await robot.until(lambda: robot.room)
    await robot.until(lambda: host.listening)
    layouts = []
    for name in ("Ada", "محمد عبد الله", "שרה 7", "山田太郎", "प्रिया", "Zoë 🎲👩‍🚀"):
        guest = await street.guest(host, name)
        await robot.reads(name)
        await robot.frame()
        (own,) = (label for label in audit.labels(robot) if name in label.property("text"))
        assert not own.property("truncated")
        assert own.boundingRect().left() == 0
        corners = (label.mapToScene(QPointF()) for label in audit.labels(robot))
        layouts.append([(round(corner.x()), round(corner.y())) for corner in corners])
        await guest.close()
        await robot.until(lambda: len(host.lobby.players) == 1)
    assert [set(layout) - set(layouts[0]) for layout in layouts] == [set()] * len(layouts)


async def test_large_text_is_a_quarter_larger(robot):
    def height():
        label = next(item for item in audit.labels(robot) if item.property("text") == "dicepeer")
        return label.mapRectToScene(label.boundingRect()).height()

    usual = height()
    robot.window.settings.choose("text_size", "large")
    await robot.frame()
    assert height() == pytest.approx(1.25 * usual)


async def test_with_reduced_motion_nothing_tumbles_but_there_is_time_to_read(tmp_path):
    async with open_robot(tmp_path, pace="still") as robot:
        await robot.click("bots:waterdice")
        seen = []

        def watch():
            seen.extend(item for item in robot.items() if item.objectName() == "tumble")
            return any("Owl rolled" in line for line in robot.logged)

        await robot.tap("throw")
        await robot.until(watch)
        assert seen == []
        assert robot.find("eventPlayer").property("pause") >= 400


async def test_keys_repeat_the_last_event_and_read_out_the_scores(robot):
    await robot.click("bots:knucklebones")
    await robot.play_as_bot(lambda: robot.match.to_move and robot.match.log.number > 6)
    heard = await listen(robot)
    await robot.press(Qt.Key_F3, Qt.Key_F4)
    assert heard[0].endswith(robot.logged[-1])
    for name, score in zip(robot.match.names, robot.match.runner.scores, strict=True):
        assert f"{name}: {score}" in heard[1]


async def listen(robot, signal="told"):
    heard = []
    (await robot.sees("announcer")).connect(SIGNAL(f"{signal}(QString)"), heard.append)
    return heard


async def type_a_line(robot, line):
    await robot.type(line)
    await robot.press(Qt.Key_Return)


async def test_a_bot_that_moves_before_the_screen_is_up_is_still_heard(robot, monkeypatch):
    submit = Table.submit

    async def once_the_player_is_due(table, outcome):
        await until(table.changed, lambda: (m := table.state.match) and m.to_throw is not None)
        return await outcome

    def slowly(table, command):
        outcome = submit(table, command)
        return once_the_player_is_due(table, outcome) if isinstance(command, StartGame) else outcome

    monkeypatch.setattr(Table, "submit", slowly)
    board, animated = robot.window.screens.board, []
    board.happened.connect(lambda event: animated.append(json.loads(event)["what"]["kind"]))
    while not (robot.room and robot.match.steps[-1].events):  # until the dice let the bot begin
        robot.window.screens.table.leave()
        await robot.click("bots:knucklebones")
        await robot.until(lambda: robot.room and robot.targets)
    assert animated[0] == "Rolled"
    assert (await robot.sees("announcer")).property("latest").endswith(robot.logged[-1])


async def test_each_turn_starts_with_its_own_prompt(robot):
    await robot.click("bots:knucklebones")
    heard = await listen(robot, "asked")
    await robot.play_as_bot(lambda: robot.match.to_move)
    for _ in range(3):
        steps = robot.match.log.number
        await robot.play_as_bot(lambda: robot.match.log.number > steps and not robot.match.to_move)  # noqa: B023
        await robot.frame()
        assert heard[-1] == "Your turn. Throw the dice."
        await robot.play_as_bot(lambda: robot.match.to_move)
        await robot.frame()
        assert heard[-1] == " ".join(robot.view["prompt"][part] for part in ("lead", "detail"))
    assert not any("is playing" in words for words in heard)


@pytest.mark.parametrize(
    "key", [Qt.Key_F5, Qt.Key_F1, Qt.Key_Escape], ids=["move", "rules", "menu"]
)
async def test_behind_a_sheet_the_table_goes_on_and_the_keys_still_speak(robot, key):
    await robot.click("bots:knucklebones")
    await robot.play_as_bot(lambda: robot.match.to_move)
    heard, lines = await listen(robot), len(robot.logged)
    await robot.press(key)
    await robot.sees("close")
    robot.window.screens.board.make(robot.window.screens.board.deciding.legal()[0])
    await robot.until(lambda: [target["id"] for target in robot.targets] == ["throw"])
    assert len(robot.logged) >= lines + 3, "my move, and the rival's roll and move"
    await robot.frame()
    heard.clear()
    await robot.press(Qt.Key_F3, Qt.Key_F4)
    assert heard[0].endswith(robot.logged[-1])
    assert f"Owl: {robot.view['scores'][robot.view['seat']]}" in heard[1]
    assert robot.find("close")


async def test_the_sheet_for_typed_moves_follows_the_game(robot):
    await robot.click("bots:knucklebones")
    await robot.until(lambda: robot.targets)
    await robot.press(Qt.Key_F5)
    await robot.reads("Press Enter to throw the dice.")
    await robot.press(Qt.Key_Return)
    await robot.reads("For example: place 1")
    await type_a_line(robot, "place 2")
    await robot.until(lambda: any("Owl chose column 2" in line for line in robot.logged))
    assert not robot.find("typedMove")


async def test_a_board_behind_a_sheet_cannot_take_the_keyboard(robot):
    await robot.click("bots:knucklebones")
    await robot.until(lambda: robot.targets)
    await robot.press(Qt.Key_F5)
    robot.find("felt").forceActiveFocus()
    await robot.type("abc")
    assert robot.find("typedMove").property("text") == "abc"
    await robot.press(Qt.Key_Escape, Qt.Key_T)
    assert robot.tapped == ["throw"]


async def test_a_name_is_typed_whole_and_trimmed_between_letters(robot):
    await robot.click("page:settings")
    await robot.click("name")
    field = robot.find("name")
    adlam = "\U0001e900" + "\U0001e922" * 19  # each takes two of the units that Qt counts
    for typed, kept in ((adlam, adlam), ("a" * 31 + "कि", "a" * 31)):
        field.setProperty("text", typed)
        await robot.press(Qt.Key_Return)
        assert robot.window.app.profile.settings.name == kept
        assert field.property("text") == say(kept)


async def test_a_typed_move_that_is_illegal_names_its_rule_and_costs_nothing(robot):
    await robot.click("bots:waterdice")
    await robot.play_as_bot(lambda: robot.match.to_move)
    steps = robot.match.log.number
    await robot.press(Qt.Key_F5)
    await robot.type("bank")
    await robot.press(Qt.Key_Return)
    assert "die aside first" in (await robot.sees("typedRefusal")).property("text")
    assert robot.match.log.number == steps


async def test_a_window_behind_others_asks_for_attention_on_its_turn(robot):
    await robot.click("bots:knucklebones")
    calls = []
    (await robot.sees("announcer")).connect(SIGNAL("called()"), lambda: calls.append(1))
    await robot.play_as_bot(lambda: robot.match.log.number > 6)
    assert calls == []
    other = QWindow()
    other.show()
    other.requestActivate()
    await robot.until(lambda: not robot.root.isActive())
    await robot.play_as_bot(lambda: robot.match.log.number > 12)
    other.destroy()
    assert calls


async def test_sounds_play_with_no_device_and_can_be_muted(tmp_path, monkeypatch):
    monkeypatch.setattr(audio_device, "BACKENDS", [miniaudio.ma_backend_aaudio])  # it is Android's
    async with open_robot(tmp_path, sound=True) as robot:
        played = []
        robot.window.screens.sounds.played.connect(played.append)
        await robot.click("bots:knucklebones")
        await robot.play_by_clicks(Random(1), until=lambda: robot.match.log.number > 8)
        assert {"tap", "roll", "move"} <= set(played)
        assert all(bundled(f"resources/sounds/{name}.wav").exists() for name in played)
        await robot.click("menu")
        await robot.click("choice:false", await robot.sees("sound"))
        await robot.press(Qt.Key_Escape)
        played.clear()
        await robot.play_by_clicks(Random(1), until=lambda: robot.match.log.number > 14)
        assert played == []


def test_the_speaker_gives_a_device_every_sample_of_a_sound(monkeypatch):
    with wave.open(str(file := bundled("resources/sounds/tap.wav"))) as sound:
        whole, given, done = sound.readframes(sound.getnframes()), bytearray(), threading.Event()

    def overheard(self, count, next_samples=speaker.Speaker._next_samples):
        given.extend(samples := next_samples(self, count))
        if len(given) >= len(whole):
            done.set()
        return samples

    monkeypatch.setattr(audio_device, "BACKENDS", [miniaudio.ma_backend_null])
    monkeypatch.setattr(speaker.Speaker, "_next_samples", overheard)
    playing = speaker.Speaker()
    playing.play(file)
    assert done.wait(30)
    playing.close()
    assert given == whole
