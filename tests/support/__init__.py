"""What several test files need, other than fixtures."""
