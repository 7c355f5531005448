"""Matches against rivals, and the tour. A match's terms are enforced by the table itself."""
