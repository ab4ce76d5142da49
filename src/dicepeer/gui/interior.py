"""The objects that QML sees beyond the home screen. Most of the app is loaded with them."""

from PySide6.QtCore import QObject

from dicepeer.app.app import Club
from dicepeer.gui.advice import Advice
from dicepeer.gui.career import Career
from dicepeer.gui.doctor import Doctor
from dicepeer.gui.hosting import Hosting
from dicepeer.gui.inspector import Inspector
from dicepeer.gui.outcome import Outcome
from dicepeer.gui.party import Party
from dicepeer.gui.pulse import Pulse
from dicepeer.gui.reviewer import Reviewer
from dicepeer.gui.sounds import Sounds
from dicepeer.gui.stage import Stage
from dicepeer.gui.typist import Typist


class Interior:
    def __init__(self, engine: QObject, club: Club) -> None:
        self.stage = Stage(engine, club)
        self.typist = Typist(engine, self.stage)
        self.outcome = Outcome(engine, club)
        self.party = Party(engine, club, self.stage, self.outcome, Pulse(engine))
        self.inspector = Inspector(engine, self.stage, self.outcome)
        self.hosting = Hosting(engine, self.party)
        self.doctor = Doctor(engine, club)
        self.advice = Advice(engine, club, self.party, self.stage)
        self.reviewer = Reviewer(engine, club, self.stage, self.outcome, self.inspector)
        self.career = Career(engine, club)
        self.sounds = Sounds(engine, club.profile)

    async def close(self) -> None:
        for busy in (self.doctor, self.advice, self.reviewer, self.career):
            await busy.tasks.cancel()
        self.sounds.close()
        await self.party.close()
