"""What a procedure and a set of rules are given, and what each must supply."""
