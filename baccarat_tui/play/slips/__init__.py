"""What a punter has typed or clicked towards a bet. Each key makes a new slip from the last.

A slip is one line of text. The table shows what that line means, and Enter hands in the same.
"""
