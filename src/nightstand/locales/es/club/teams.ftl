teams-round = Ronda { $round }
teams-scoreboard = Marcador
teams-books = Los libros de todos
teams-no-books = El libro de cada equipo aparece aquí cuando acaba su partida.
teams-waiting = Sin equipo en esta ronda
teams-playing = Jugando
teams-no-score = Sin puntos
teams-own-playing = Tu equipo es { $team }. Siéntate con { $names }.
teams-own-scored = Tu equipo, { $team }, ocupa el puesto { $rank } de { $teams }.
teams-own-won = ¡Tu equipo, { $team }, ha quedado primero!
teams-open =
    { $count ->
        [one] Un equipo sigue jugando.
       *[other] { $count } equipos siguen jugando.
    }
teams-close = Dejar de esperar a { $team }
    .text = Su mesa se cierra, sin puntos ni libro en esta ronda.
    .yes = Cerrar su mesa
teams-finish = Terminar
    .title = ¿Era la última ronda?
    .text = El marcador pasa a ser definitivo. Los libros se pueden seguir leyendo.
teams-drop = Un robot ocupa su sitio el resto de la ronda, y su equipo sigue jugando.
teams-name-cat = Gatos de Luna
teams-name-rabbit = Conejos Soñadores
teams-name-turtle = Tortugas Dormilonas
teams-name-squirrel = Ardillas Estelares
teams-name-bird = Aves Nocturnas
teams-name-fish = Peces Voladores
teams-name-snail = Caracoles Veloces
teams-name-dog = Perritos de Peluche
teams-name-panda = Pandas en Pijama
teams-name-mouse = Ratones de Medianoche
teams-name-ghost = Fantasmas Simpáticos
teams-name-rocket = Cohetes de Ensueño
