"""The chance to win a match, from many rollouts of the rest of it, played side by side."""
