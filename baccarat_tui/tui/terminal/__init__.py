"""Between the app and the terminal. Only this folder touches private parts of Textual."""
