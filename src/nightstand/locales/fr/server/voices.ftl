voices-file-page = Page { $number }
