"""Building each screen from its name. For a quick start, each is imported only when needed."""

from baccarat_tui.deck36.shuffle import DEFAULT_ROUNDS
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.play.punto_banco import PuntoBancoSession
from baccarat_tui.play.system_form import SystemForm
from baccarat_tui.tui.navigation import MENU, YOUR_SHOES, MenuEntry
from baccarat_tui.tui.page import Page


class Screens:
    """Hands each screen what it needs, and keeps what must stay as it was left between visits."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._walk = Walkthrough(DEFAULT_ROUNDS)
        self._system_form = SystemForm(lobby.scorecard)
        self._shoe_file: tuple[list[str], list[str]] = [], []
        """The shoes that the program was started on, if any, and how they were read."""

    def menu(self) -> dict[str, MenuEntry]:
        """The menu's entries, by the name of each one's screen."""
        return MENU | ({"roads": YOUR_SHOES} if self._shoe_file[0] else {})

    def build(self, name: str, subject: object = None) -> Page:
        lobby = self._lobby
        match name, subject:
            case "welcome", Setup() | None as setup:
                from baccarat_tui.tui.lobby.welcome import WelcomeScreen

                if setup:
                    lobby.choose(setup)
                return WelcomeScreen(lobby, offers_continue=setup is None)
            case "setup", None:
                from baccarat_tui.tui.lobby.setup import SetupScreen

                return SetupScreen(lobby)
            case "settings", None:
                from baccarat_tui.tui.lobby.settings import SettingsScreen

                return SettingsScreen(lobby)
            case "help", None:
                from baccarat_tui.tui.lobby.help import HelpScreen

                return HelpScreen(lobby)
            case "table", MacaoSession() as macao:
                from baccarat_tui.tui.macao.screen import MacaoScreen

                return MacaoScreen(lobby, macao)
            case "table", PuntoBancoSession() as punto_banco:
                from baccarat_tui.tui.punto_banco.screen import PuntoBancoScreen

                return PuntoBancoScreen(lobby, punto_banco)
            case "leaderboard", MacaoSession() | PuntoBancoSession() as session:
                from baccarat_tui.tui.records.leaderboard import LeaderboardScreen

                return LeaderboardScreen(lobby, session)
            case "review", int() as game:
                from baccarat_tui.tui.records.review import ReviewScreen

                return ReviewScreen(lobby, game)
            case "champion", MacaoSession() | PuntoBancoSession() as session:
                from baccarat_tui.tui.tour.champion import ChampionScreen

                return ChampionScreen(lobby, session)
            case "tour", str() | None as tourist:
                from baccarat_tui.tui.tour.screen import TourScreen

                return TourScreen(lobby, tourist or lobby.usual_tourist())
            case "lab", Walkthrough() | None as walk:
                from baccarat_tui.tui.lab.screen import LabScreen

                self._walk = walk or self._walk
                return LabScreen(lobby, self._walk)
            case "mixing", None:
                from baccarat_tui.tui.lab.mixing import MixingScreen

                return MixingScreen(lobby, self._walk)
            case "odds", None:
                from baccarat_tui.tui.odds.screen import OddsScreen

                return OddsScreen(lobby)
            case "systems", None:
                from baccarat_tui.tui.systems.screen import SystemScreen

                return SystemScreen(lobby, self._system_form)
            case "roads", tuple() | None as file:
                from baccarat_tui.tui.punto_banco.roads import RoadsScreen

                self._shoe_file = shoes, about = file or self._shoe_file
                return RoadsScreen(lobby, shoes, about=about)
            case "scorecard", None:
                from baccarat_tui.tui.punto_banco.scorecard import ScorecardScreen

                return ScorecardScreen(lobby)
            case "history" | "fame", None:
                from baccarat_tui.tui.records.screen import RecordsScreen

                return RecordsScreen(lobby, tab=name)
        raise ValueError(f"There is no screen called {name} for {subject!r}.")
