"""What the errors are, and where."""
