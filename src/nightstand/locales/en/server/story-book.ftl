story-book-subtitle = Dreamed up by { $names }
story-book-names = { $others } and { $last }
story-book-score = { $band }, with a score of { $score }
