"""The shuffle lab and its mixing view."""
