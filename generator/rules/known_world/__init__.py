"""The Known World Mini-Adventuring Rules: adversaries and characters that are bought with points."""
