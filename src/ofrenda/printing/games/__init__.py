"""What each game needs on a real table."""
