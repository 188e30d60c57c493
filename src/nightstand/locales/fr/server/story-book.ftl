story-book-subtitle = Rêvée par { $names }
story-book-names = { $others } et { $last }
story-book-score = { $band }, avec un score de { $score }
