"""Pictures made of characters: cards, chips and large figures."""
