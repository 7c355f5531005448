"""The simulator's runs, each of which is played a batch at a time."""

from baccarat_tui.engine.experiment import AnyStrategy, Experiment
from baccarat_tui.odds.replay import Replay
from baccarat_tui.odds.sessions import Sessions

Run = Sessions | Replay


def run_of(experiment: Experiment, strategy: AnyStrategy) -> Run:
    return (Replay if experiment.shoes else Sessions)(experiment, strategy)
