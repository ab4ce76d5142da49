"""Brings a group's members to hold the same results, by fetching and auditing their records."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from dicepeer.app.record_files import judge
from dicepeer.app.signals import Signal
from dicepeer.career.standings import result_of
from dicepeer.protocol.audit import Verdict
from dicepeer.protocol.record import SIZE_LIMIT
from dicepeer.store.database import StorageError
from dicepeer.store.results import Results
from dicepeer.wire import result_frames as frames

PATIENCE = 10.0
"""Seconds for one part of a record to come."""
OWN_VERDICT = 1.0
"""Seconds before anything is fetched. An app that was at the table has its own record by then."""
_MOST_EVENINGS, _RESULTS_A_FRAME, _MOST_OFFERS = 3000, 500, 100_000
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Offer:
    key: bytes
    match: bytes
    fullness: bytes


class ResultExchange:
    def __init__(
        self, results: Results, group: bytes, send: Callable[[frames.ResultFrame, bytes], None]
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.peers: set[bytes] = set()
        """The members who are connected."""
        self._results, self._group, self._send = results, group, send
        self._offers: dict[_Offer, float] = {}
        """What peers hold and this app may lack, each with the date of its evening."""
        self._refuted: set[_Offer] = set()
        self._offered, self._has_news = asyncio.Event(), False
        self._awaited: tuple[bytes, frames.RecordWanted, asyncio.Future[bytes]] | None = None

    def compare_with(self, key: bytes, *, asks: bool = True) -> None:
        evenings = self._results.evenings(self._group, _MOST_EVENINGS)
        self._send(frames.Evenings(tuple((e.id, e.digest) for e in evenings), asks), key)

    async def add(self, verdict: Verdict, record: bytes, date: float) -> None:
        """Keeps what an audited record comes to, if it is one of this group's."""
        if (result := result_of(verdict)) and result.group == self._group:
            with suppress(StorageError):  # it is offered again at the next comparison
                if await asyncio.to_thread(self._results.add, result, record, date):
                    self._has_news = True
                    self.changed.emit()
                    self._tell_of_news()

    def received(self, key: bytes, frame: frames.ResultFrame) -> None:
        match frame:
            case frames.Evenings(digests, asks):
                self._list_what_differs(key, dict(digests))
                if asks:
                    self.compare_with(key, asks=False)
            case frames.Results(date, held) if len(self._offers) < _MOST_OFFERS:
                offers = (_Offer(key, match, fullness) for match, fullness in held)
                when = min(max(0, date), time.time())
                self._offers |= {offer: when for offer in offers if self._is_wanted(offer)}
                self._offered.set()
            case frames.RecordWanted(match, start) if start >= 0:
                part = self._results.record(match, self._group)[start : start + frames.PART_SIZE]
                self._send(frames.RecordPart(match, start, part), key)
            case frames.RecordPart(match, start, data) if self._awaited:
                asked, wanted, answer = self._awaited
                is_awaited = asked == key and wanted == frames.RecordWanted(match, start)
                if is_awaited and not answer.done():
                    answer.set_result(data)

    async def run(self) -> None:
        """Fetches one record at a time, so that none is fetched from several members."""
        while True:
            await self._offered.wait()
            await asyncio.sleep(OWN_VERDICT)
            self._offered.clear()
            while self._offers:
                date = self._offers.pop(offer := next(iter(self._offers)))
                if offer.key in self.peers and self._is_wanted(offer):
                    await self._take_up(offer, date)
            self._tell_of_news()

    def _tell_of_news(self) -> None:
        """Compares again with everyone, once there is nothing left to fetch."""
        if self._has_news and not self._offers:
            self._has_news = False
            for key in self.peers:
                self.compare_with(key)

    def _list_what_differs(self, key: bytes, theirs: dict[bytes, bytes]) -> None:
        for evening in self._results.evenings(self._group, _MOST_EVENINGS):
            if theirs.get(evening.id) != evening.digest:
                held = self._results.held(self._group, evening.id)
                for start in range(0, len(held), _RESULTS_A_FRAME):
                    part = held[start : start + _RESULTS_A_FRAME]
                    self._send(frames.Results(int(evening.date), part), key)

    def _is_wanted(self, offer: _Offer) -> bool:
        return offer not in self._refuted and offer.fullness > self._results.fullness(offer.match)

    async def _take_up(self, offer: _Offer, date: float) -> None:
        try:
            record = await self._fetch(offer)
        except TimeoutError:
            self._offers = {o: d for o, d in self._offers.items() if o.key != offer.key}
            self.compare_with(offer.key)
            return
        verdict = await asyncio.to_thread(judge, record)
        result = result_of(verdict)
        if result is None or result.fullness < offer.fullness or result.match != offer.match:
            _log.info("a record from %s is not what it offered", offer.key.hex()[:8])
            self._refuted.add(offer)
        await self.add(verdict, record, date)

    async def _fetch(self, offer: _Offer) -> bytes:
        record = bytearray()
        while len(record) <= SIZE_LIMIT:
            wanted, answer = frames.RecordWanted(offer.match, len(record)), asyncio.Future[bytes]()
            self._awaited = offer.key, wanted, answer
            self._send(wanted, offer.key)
            async with asyncio.timeout(PATIENCE):
                record += (part := await answer)
            if len(part) < frames.PART_SIZE:
                break
        return bytes(record)
