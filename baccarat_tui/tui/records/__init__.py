"""The leaderboard, the history and the hall of fame."""
