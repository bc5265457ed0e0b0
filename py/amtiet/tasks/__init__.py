"""The coding tasks, and the checker that runs a student's function against our definition."""
