"""What has happened, in words: notices of a turn, and the story so far."""
