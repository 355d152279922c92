"""The editor's playtests: their settings, the run that is shown, and the one before it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from authoring.editing.draft import Draft
from authoring.editing.session import label_of
from authoring.games.doom2016.model.mission import Mission
from authoring.packs.files import Entry
from authoring.workspace.live_playtest.run import PlaytestRun, Trial
from authoring.workspace.live_playtest.source import UnsavedMission, deciding_texts
from authoring.workspace.live_playtest.worker import Matchup
from tui.background import in_thread
from tui.work_screen import WorkScreen

_SECONDS_BETWEEN_LOOKS = 0.2


@dataclass(frozen=True)
class PlaytestSettings:
    games: int = 200
    """For each number of marines."""
    marines: int | None = None
    """None for each number that the mission is for."""
    marine_bot: str = "greedy"
    invader_bot: str = "greedy"


class Playtester:
    """A run belongs to the map's screen, so it goes on while the author edits."""

    def __init__(self, screen: WorkScreen, on_news: Callable[[PlaytestRun], None]) -> None:
        """`on_news` is called whenever the run has new figures, and when it is over."""
        self._screen, self._on_news = screen, on_news
        self.settings = PlaytestSettings()
        self.run: PlaytestRun | None = None
        self.entry: Entry | None = None
        """The mission of the run."""
        self.squads: tuple[int, ...] = ()
        """The numbers of marines that the mission is for."""
        self._trials: dict[str, list[Trial]] = {}
        """By mission: the newest, and the one before it."""

    @property
    def title(self) -> str:
        return label_of(self.entry) if self.entry else ""

    @property
    def is_running(self) -> bool:
        return self.run is not None and not self.run.is_over

    @property
    def is_out_of_date(self) -> bool:
        """Whether anything that the games depend on has been changed since the run began."""
        session = self._screen.session
        entry = self.entry and session.find(self.entry)
        texts = deciding_texts(session.pack, entry) if entry else None
        return self.run is not None and self.run.now.texts != texts

    def is_about(self, entry: Entry) -> bool:
        return self.entry is not None and self._screen.session.find(self.entry) is entry

    def follow(self, entry: Entry) -> None:
        """Tells it what the run's mission is now, which may have been renamed."""
        if self.entry and self.entry.id != entry.id:
            self._trials[entry.id] = self._trials.pop(self.entry.id, [])
        self.entry = entry

    def start(self, draft: Draft) -> None:
        """Plays the mission as it is now, unless that is being done or has been done."""
        assert isinstance(draft.document, Mission)
        trials = self._trials_for(draft)
        self.entry, self.squads = draft.entry, draft.document.squads
        if self.settings.marines not in self.squads:
            self.settings = replace(self.settings, marines=None)
        squads = (self.settings.marines,) if self.settings.marines else self.squads
        wanted, old = (trials[0], squads, self.settings.games), self.run
        is_same = old and wanted == (old.now, old.squads, old.games)
        if old and is_same and (old.is_complete or not (old.is_over or old.is_stopped)):
            return
        self.stop()
        self.run = PlaytestRun(trials[0], trials[1] if trials[1:] else None, *wanted[1:])
        self._screen.run_worker(self._follow(self.run), group="playtest", exclusive=True)

    def stop(self) -> None:
        if self.run:
            self.run.stop()

    def _trials_for(self, draft: Draft) -> list[Trial]:
        """The one to play, and the last other one that has any games."""
        session, bots = self._screen.session, (self.settings.marine_bot, self.settings.invader_bot)
        matchup = Matchup(UnsavedMission.of(session, draft.entry), *bots)
        texts = deciding_texts(session.pack, draft.entry)
        known = self._trials.get(draft.entry.id, [])
        same = (trial for trial in known if (trial.texts, trial.bots) == (texts, bots))
        now = next(same, Trial(matchup, texts))
        others = [trial for trial in known if trial is not now and trial.games]
        self._trials[draft.entry.id] = [now, *others[:1]]
        return self._trials[draft.entry.id]

    async def _follow(self, run: PlaytestRun) -> None:
        playing = asyncio.ensure_future(in_thread("playtest", lambda _: run.play()))
        shown = None
        try:
            while not playing.done():
                await asyncio.wait([playing], timeout=_SECONDS_BETWEEN_LOOKS)
                if playing.done() or not (run.is_over or run.figures is shown):
                    shown = run.figures
                    self._on_news(run)
        finally:  # also when the editor closes
            run.stop()
            playing.cancel()
