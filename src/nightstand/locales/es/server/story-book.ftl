story-book-subtitle = Soñada por { $names }
story-book-names = { $others } y { $last }
story-book-score = { $band }, con una puntuación de { $score }
