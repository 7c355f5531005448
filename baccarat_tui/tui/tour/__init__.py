"""The tour: its route, and its winner."""
