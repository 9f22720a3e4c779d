"""The full-screen game, in Textual."""
