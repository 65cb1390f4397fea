"""Players written in Python: what they see, what they answer, and how they are seated."""
