"""module.pdf: the book that the GM runs from."""
