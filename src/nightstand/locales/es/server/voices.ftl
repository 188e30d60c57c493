voices-file-page = Página { $number }
