"""Today's séance and the story: tables for one person, with set options, their own bots and a known seed."""
