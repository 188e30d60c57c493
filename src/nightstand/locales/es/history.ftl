refusal-history-full = El historial de este estante está lleno: guarda { $megabytes } MB. No se borra nada antiguo. Borra un libro o una grabación para hacer sitio.
refusal-history-address-full = Los historiales llenados desde tu red ocupan { $megabytes } MB en total, que es su parte de este servidor. Borra un libro o una grabación para hacer sitio.
refusal-history-server-full = Este servidor no tiene más sitio para el historial. No se borra nada antiguo. Borra un libro o una grabación, o pide más sitio al anfitrión.
refusal-history-damaged = Uno de los cuentos o de las partidas de este archivo está dañado.
refusal-history-caption-changed = Otro aparato acaba de cambiar este texto a «{ $caption }». Para poner el tuyo en su lugar, guárdalo otra vez.
refusal-player-name-taken = En este estante ya hay alguien que se llama { $name }.
refusal-player-language = El idioma de un jugador es uno de estos: { $known }.
refusal-players-full = Un estante tiene como mucho { $limit } jugadores. A un invitado le basta con un nombre.

history-open = Abrir tu estante
history-home-hint = Cada cuento y cada duelo que terminas se guarda.
history-title = Tu estante
history-rename = Poner nombre al estante
history-name = Nombre del estante
history-save = Guardar
history-books = Libros
history-no-books = Aún no hay libros. Termina un cuento y vendrá aquí él solo.
history-more-books = Libros anteriores
history-last-night = Otra vez el de anoche
history-cover = Portada
history-no-pages = Este cuento acabó antes de su primera página.
history-read-aloud = Leer en voz alta
history-caption = Texto de la página
history-caption-hint = ¿Qué se contó aquí? Solo se guarda en el ejemplar de este estante.
history-caption-add = Añadir un texto
history-caption-mend = Cambiar el texto
history-caption-both = Otro aparato también escribió un texto, y sus palabras se conservan.
history-delete = Borrar
history-delete-book = ¿Borrar «{ $title }»?
history-delete-duel = ¿Borrar este duelo?
history-delete-text = Se va de este estante para siempre, con su resultado y lo que se haya grabado aquí. Los demás estantes conservan su ejemplar.
history-usage =
    { $count ->
        [one] { $count } partida ocupa { $used } de { $allowance }.
       *[other] { $count } partidas ocupan { $used } de { $allowance }.
    }
history-waiting =
    { $count ->
        [one] { $count } partida terminada espera sitio mientras dure su mesa.
       *[other] { $count } partidas terminadas esperan sitio mientras duren sus mesas.
    }
history-best-scores = Mejores puntuaciones de los cuentos
history-bots =
    { $count ->
        [one] { $count } robot
       *[other] { $count } robots
    }
history-stories =
    { $count ->
        [one] { $count } cuento
       *[other] La mejor de { $count } partidas
    }
history-group-best = Récord del grupo: { $score }.
history-duels = Duelos
history-more-duels = Duelos anteriores
history-won = { $name } ganó a { $opponent }
history-lost = { $name } perdió contra { $opponent }
history-drew = { $name } empató con { $opponent }
history-decks = { $own } contra { $other }
history-records = El balance de cada mazo
history-record = Ganados: { $wins }, perdidos: { $losses }, empatados: { $draws }
players-title = Jugadores
players-none = Añade a quienes juegan aquí, y cada cual se sentará con un toque.
players-add = Añadir un jugador
players-name = Nombre
players-name-empty = Escribe primero su nombre.
players-animal = Animal
players-remove = Quitar
players-remove-title = ¿Quitar a { $name }?
players-remove-text = Sus libros y sus duelos se quedan en el estante.
players-sit-as = ¿Quién juega?
