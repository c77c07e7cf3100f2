//! Text as people have it, read into a board with the guesses that this took.
