"""Between the app and the terminal: drivers, keys, and what a terminal can show."""
