"""The chance to win a match, from many of its futures played side by side."""
