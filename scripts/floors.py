"""Print every dependency in pyproject.toml, pinned to its lower bound, for `pip install -r`.

A resolver that is asked for the lowest versions would quietly pass over one that cannot be had.
"""

import re
import tomllib
from pathlib import Path


def main() -> None:
    settings = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    project = settings["project"]
    extras = project["optional-dependencies"].values()
    for group in (settings["build-system"]["requires"], project["dependencies"], *extras):
        for requirement in group:
            if requirement.startswith(f"{project['name']}["):
                continue
            if not re.match(r"[\w.-]+>=", requirement):
                raise SystemExit(f"{requirement} does not begin with a lower bound.")
            print(requirement.replace(">=", "==", 1))


if __name__ == "__main__":
    main()
