refusal-history-full = El historial de este estante está lleno: guarda { $megabytes } MB. No se borra nada antiguo. Borra un libro o una grabación para hacer sitio.
refusal-history-address-full = Los historiales llenados desde tu red ocupan { $megabytes } MB en total, que es su parte de este servidor. Borra un libro o una grabación para hacer sitio.
refusal-history-server-full = Este servidor no tiene más sitio para el historial. No se borra nada antiguo. Borra un libro o una grabación, o pide más sitio al anfitrión.
refusal-history-damaged = Uno de los cuentos o de las partidas de este archivo está dañado.
refusal-history-caption-changed = Otro aparato acaba de cambiar este texto a «{ $caption }». Para poner el tuyo en su lugar, guárdalo otra vez.
refusal-player-name-taken = En este estante ya hay alguien que se llama { $name }.
refusal-player-language = El idioma de un jugador es uno de estos: { $known }.
refusal-players-full = Un estante tiene como mucho { $limit } jugadores. A un invitado le basta con un nombre.
