"""Testing a betting system."""
