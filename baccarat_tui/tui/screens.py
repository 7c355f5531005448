"""Building the screen for each destination. For a quick start, each is imported when needed."""

from __future__ import annotations

import asyncio
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, assert_never

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.tui.destinations import (
    Champion,
    Destination,
    GameReview,
    Lab,
    Leaderboard,
    Place,
    PuzzleTable,
    ShoeFile,
    Table,
    TourRoute,
)
from baccarat_tui.tui.navigation import MENU, MenuEntry
from baccarat_tui.tui.page import Page

if TYPE_CHECKING:
    from baccarat_tui.deck36.walkthrough import Walkthrough
    from baccarat_tui.play.games import AnySession
    from baccarat_tui.play.system_form import SystemForm


class Screens:
    """Hands each screen what it needs, and keeps what must stay as it was left between visits."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._shoe_file: ShoeFile | None = None

    def menu(self) -> list[MenuEntry]:
        if self._shoe_file is None:
            return [*MENU]
        summary = "the roads of the shoes that you opened"
        return [*MENU, MenuEntry("r", "Your shoes", summary, self._shoe_file)]

    async def build(self, destination: Destination) -> Page:
        lobby = self._lobby
        match destination:
            case Place.WELCOME:
                from baccarat_tui.tui.lobby.welcome import WelcomeScreen

                return WelcomeScreen(lobby)
            case Place.SETUP:
                from baccarat_tui.tui.lobby.setup import SetupScreen

                return SetupScreen(lobby)
            case Place.SETTINGS:
                from baccarat_tui.tui.lobby.settings import SettingsScreen

                return SettingsScreen(lobby)
            case Place.HELP:
                from baccarat_tui.tui.lobby.help import HelpScreen

                return HelpScreen(lobby)
            case Table(session):
                return self._table(session)
            case Leaderboard(session):
                await _import_the_plots()
                from baccarat_tui.tui.records.leaderboard import LeaderboardScreen

                return LeaderboardScreen(lobby, session)
            case GameReview(game):
                from baccarat_tui.tui.records.review import ReviewScreen

                return ReviewScreen(lobby, game)
            case Champion(session):
                from baccarat_tui.tui.tour.champion import ChampionScreen

                return ChampionScreen(lobby, session)
            case TourRoute(tourist):
                from baccarat_tui.tui.tour.screen import TourScreen

                return TourScreen(lobby, tourist or lobby.usual_tourist())
            case PuzzleTable(puzzles):
                from baccarat_tui.tui.questions.puzzles import PuzzleScreen

                return PuzzleScreen(lobby, puzzles or lobby.course_of(lobby.usual_tourist()))
            case Lab(walk):
                from baccarat_tui.tui.lab.screen import LabScreen

                self._walk = walk or self._walk
                return LabScreen(lobby, self._walk)
            case Place.MIXING:
                from baccarat_tui.tui.lab.mixing import MixingScreen

                return MixingScreen(lobby, self._walk)
            case Place.ODDS:
                from baccarat_tui.tui.odds.screen import OddsScreen

                return OddsScreen(lobby)
            case Place.SYSTEMS:
                from baccarat_tui.tui.systems.screen import SystemScreen

                return SystemScreen(lobby, self._system_form)
            case ShoeFile(shoes, how_it_was_read):
                from baccarat_tui.tui.punto_banco.roads import RoadsScreen

                self._shoe_file = destination
                return RoadsScreen(lobby, shoes, about=how_it_was_read)
            case Place.SCORECARD:
                from baccarat_tui.tui.punto_banco.scorecard import ScorecardScreen

                return ScorecardScreen(lobby)
            case Place.HISTORY | Place.FAME:
                await _import_the_plots()
                from baccarat_tui.tui.records.screen import RecordsScreen

                return RecordsScreen(lobby, "fame" if destination is Place.FAME else "history")
            case _:
                assert_never(destination)

    def _table(self, session: AnySession) -> Page:
        from baccarat_tui.play.macao import MacaoSession

        if isinstance(session, MacaoSession):
            from baccarat_tui.tui.macao.screen import MacaoScreen

            return MacaoScreen(self._lobby, session)
        from baccarat_tui.tui.punto_banco.screen import PuntoBancoScreen

        return PuntoBancoScreen(self._lobby, session)

    @cached_property
    def _walk(self) -> Walkthrough:
        from baccarat_tui.deck36.shuffle import DEFAULT_ROUNDS
        from baccarat_tui.deck36.walkthrough import Walkthrough

        return Walkthrough(DEFAULT_ROUNDS)

    @cached_property
    def _system_form(self) -> SystemForm:
        from baccarat_tui.play.system_form import SystemForm

        form = SystemForm(self._lobby.scorecard)
        if self._shoe_file and self._shoe_file.flags:
            form.offer_a_file(self._shoe_file.shoes, self._shoe_file.flags)
        return form


async def _import_the_plots() -> None:
    """Import textual-plot on a thread: it brings NumPy, which would stall the event loop."""
    await asyncio.to_thread(import_module, "textual_plot")
