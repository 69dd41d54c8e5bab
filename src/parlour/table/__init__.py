"""Seats, host, presence, chat, timers and bots: all that is the same for every game."""
