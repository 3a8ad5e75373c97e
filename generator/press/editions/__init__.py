"""What the screen, booklet and press editions do to pages once they are typeset."""
