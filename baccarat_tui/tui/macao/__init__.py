"""The Macao table."""
