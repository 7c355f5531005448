"""The front end that only prints and reads lines, and so works without a screen."""
