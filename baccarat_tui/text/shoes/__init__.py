"""Shoe files, in the forms that people keep them in. Each shoe is read as letters: `BBPTP`."""
