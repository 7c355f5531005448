"""What both games share at the table: seats, terms, phases, knockouts and standings."""
