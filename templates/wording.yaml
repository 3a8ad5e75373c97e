# The few printed words that no template sets.
notes: Notes
