"""What both front ends play through: a game, its save file, the settings and the coach."""
