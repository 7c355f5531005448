"""The way in: the welcome, the setup, the settings, the menu and the help."""
