"""What the two games' tables share."""
