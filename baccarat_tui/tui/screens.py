"""The screen for each place. For a quick start, each is imported only when it is opened."""

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.tui.page import Page


def screen_of(place: str, lobby: Lobby) -> type[Page]:
    match place:
        case "welcome":
            from baccarat_tui.tui.lobby.welcome import WelcomeScreen

            return WelcomeScreen
        case "setup":
            from baccarat_tui.tui.lobby.setup import SetupScreen

            return SetupScreen
        case "settings":
            from baccarat_tui.tui.lobby.settings import SettingsScreen

            return SettingsScreen
        case "help":
            from baccarat_tui.tui.lobby.help import HelpScreen

            return HelpScreen
        case "table" if isinstance(lobby.session, MacaoSession):
            from baccarat_tui.tui.macao.screen import MacaoScreen

            return MacaoScreen
        case "table":
            from baccarat_tui.tui.punto_banco.screen import PuntoBancoScreen

            return PuntoBancoScreen
        case "tour":
            from baccarat_tui.tui.tour.screen import TourScreen

            return TourScreen
        case "champion":
            from baccarat_tui.tui.tour.champion import ChampionScreen

            return ChampionScreen
        case "lab":
            from baccarat_tui.tui.lab.screen import LabScreen

            return LabScreen
        case "mixing":
            from baccarat_tui.tui.lab.mixing import MixingScreen

            return MixingScreen
        case "odds":
            from baccarat_tui.tui.odds.screen import OddsScreen

            return OddsScreen
        case "systems":
            from baccarat_tui.tui.systems.screen import SystemScreen

            return SystemScreen
        case "roads":
            from baccarat_tui.tui.punto_banco.roads import RoadsScreen

            return RoadsScreen
        case "scorecard":
            from baccarat_tui.tui.punto_banco.scorecard import ScorecardScreen

            return ScorecardScreen
        case "leaderboard":
            from baccarat_tui.tui.records.leaderboard import LeaderboardScreen

            return LeaderboardScreen
        case "history":
            from baccarat_tui.tui.records.history import HistoryScreen

            return HistoryScreen
        case "saved_games":
            from baccarat_tui.tui.records.saved_games import SavedGamesScreen

            return SavedGamesScreen
        case "fame":
            from baccarat_tui.tui.records.fame import FameScreen

            return FameScreen
    raise ValueError(f"There is no place called {place}.")
