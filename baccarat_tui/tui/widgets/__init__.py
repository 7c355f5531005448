"""Pictures, and Textual's own widgets fitted to the game. They know no screen."""
