"""A game among people: seats, dice, clocks, chat and the stored log."""
