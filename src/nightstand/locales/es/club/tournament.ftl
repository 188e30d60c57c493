## Making one

club-about = Un solo código para toda la sala. Cada móvil va a su mesa y una tele muestra la clasificación.
club-about-alone = Juega un torneo entero contra robots, o lleva la cuenta de uno con cartas impresas.
club-open = Abrir las puertas
club-settings = Ajustes
club-pairing = Quién juega con quién
club-match-length = Cada encuentro
club-best-of-1 = Una partida
club-best-of-3 = Al mejor de tres
club-rounds = Rondas
club-decks = Mazos
club-decks-own = Cada cual el suyo
    .hint = Cada cual elige un mazo, que queda fijo al empezar.
club-decks-sealed = Sellado
    .hint = Cada cual recibe unas cartas con las que monta su mazo.
club-decks-draft = Draft
    .hint = Los sobres van pasando y cada cual elige una carta cada vez.
club-ban = Cartas prohibidas
    .choose = Prohibir una carta…
club-unban = Volver a permitir { $name }
club-banned = Prohibidas: { $names }.

## Joining

club-missing = Ese torneo no existe
club-join = Entrar en el torneo
club-join-late = Ya ha empezado. Puedes jugar desde la próxima ronda.
club-only-watch = Solo mirar
club-displaced = El sitio de este dispositivo en el torneo ha pasado a otro.
club-name-taken = { $name } ya participa. Si eres tú, pide a quien organiza que te pase a este dispositivo. Si no, añade una inicial.
club-player-count =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
club-nobody = Todavía no hay nadie.
club-no-deck = Aún sin mazo
club-has-deck = Mazo listo
club-choose-deck = Elige un mazo que valga en este torneo.

## A player's news

club-own-entered = Ya estás dentro, { $name }.
club-own-next-round = Juegas en la próxima ronda, { $name }.
club-own-playing = Juegas con { $name }.
club-own-printed = Juega con { $name } con cartas impresas y di el resultado a quien organiza.
club-own-bye = Esta ronda descansas, y cuenta como victoria.
club-own-won = Has ganado a { $name }.
club-own-lost = Esta vez ha ganado { $name }.
club-own-drew = Has empatado con { $name }.
club-own-out = Te han eliminado. ¡Quédate a ver el resto!
club-own-dropped = Has dejado este torneo.
club-own-champion = ¡Has ganado el torneo!
club-own-placed = Has quedado en el puesto { $rank } de { $players }.
club-to-table = Ir a tu mesa
club-match-goes-on = El encuentro sigue en un momento.

## Rounds and standings

club-stage = Montando los mazos
club-round-of = Ronda { $round } de { $rounds }
club-final = La final
club-final-standings = Clasificación final
club-podium = Podio
club-standings = Clasificación
club-record = G–E–P
    .long = Ganados, empatados y perdidos
club-tiebreak = Riv.
club-points = Ptos
club-tag-dropped = Se ha ido
club-save-csv = Guardar como CSV
club-matches-of = Encuentros de la ronda { $round }
club-round-earlier = Ronda anterior
club-round-later = Ronda siguiente
club-match-playing = En juego
club-match-printed = Con cartas impresas
club-match-bye = Descansa
club-match-void = Sin terminar
club-match-forfeit = Por abandono
club-match-drawn = Empate
club-match-done = Terminado
club-match-winner = Victoria
club-watch = Ver a { $names }
club-featured = La mesa de { $names }
club-time = Tiempo de la ronda
club-page = { $page } de { $pages }
club-matches-open =
    { $count ->
        [one] Queda un encuentro en juego.
       *[other] Quedan { $count } encuentros en juego.
    }
club-decks-open = { $count } participantes aún no tienen mazo.
club-results-in = Ya están todos los resultados.
club-waits-for-organiser = Esperando a que quien organiza empiece la ronda.

## The organiser

club-start-round = Empezar la ronda { $round }
club-deal = Repartir las cartas
club-finish-stage = Dejar de esperar
    .title = ¿Empezar ya la ronda 1?
    .text = Los robots terminan las elecciones y los mazos que faltan.
club-play-too = Jugar también
club-add-players = Añadir participantes
club-bots = Robots
club-bot-level = Nivel de los robots
club-add-bots =
    { $count ->
        [one] Añadir un robot
       *[other] Añadir { $count } robots
    }
club-add-printed = Alguien sin móvil
    .hint = Juega con cartas impresas y tú anotas sus resultados.
club-result = Resultado de { $names }
club-result-won = Ha ganado { $name }
club-result-closes = Siguen jugando. Anotar un resultado cierra su mesa.
club-feature = Mostrar esta mesa en la tele
club-move = Pasar a otro dispositivo
club-link-qr = Código QR de un solo uso
club-appoint = Ceder la organización
    .title = ¿Ceder la organización a { $name }?
    .text = Este dispositivo pierde los mandos del torneo.
club-hand-over = Ceder los mandos
    .text = Quien abra esto pasa a organizar en tu lugar. Solo sirve una vez.
club-drop = Retirar
    .title = ¿Retirar a { $name } del torneo?
    .text = Un encuentro en juego se da por perdido. Los resultados anteriores se mantienen.
club-restore = Readmitir
club-leave = Dejar el torneo
club-end = Terminar el torneo
    .title = ¿Terminar ya el torneo?
    .text = La clasificación pasa a ser definitiva. Los encuentros en juego no cuentan para nadie.
