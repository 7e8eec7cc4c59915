"""The weekly campaign: who plays, what they owe, and when."""
