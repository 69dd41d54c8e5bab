"""Bots playing many games without a server, and what came of it."""
