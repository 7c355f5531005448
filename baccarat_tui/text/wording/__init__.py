"""The sentences that the screens and plain mode share. They are ASCII, but for names."""
