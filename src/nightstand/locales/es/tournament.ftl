tournament-title = Torneo
tournament-shelf = Torneos
tournament-named = Torneo { $code }
tournament-code = Código del torneo: { $letters }
tournament-qr = Código QR del enlace de este torneo
tournament-dismiss = Ocultar el torneo { $code }
tournament-back = Volver al torneo
tournament-settled = Este encuentro ya está decidido
    .text = Ya tiene resultado, así que su mesa se ha cerrado.
tournament-pairing-swiss = Suizo
    .hint = Todos juegan cada ronda, contra alguien con sus mismos puntos.
tournament-pairing-knockout = Eliminatoria
    .hint = Quien gana pasa de ronda, hasta la final.
tournament-pairing-round_robin = Liguilla
    .hint = Todos contra todos. Ideal para un grupo pequeño.
tournament-pairing-teams = Equipos
    .hint = Un solo código para toda la sala. Se forman equipos de hasta cinco que juegan a la vez, con un solo marcador y los libros de todos al final.
tournament-crowd = Para mucha gente
    .full = Esta mesa está llena. Más de { $count } personas pueden jugar a la vez por equipos, con un código nuevo.
tournament-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
tournament-placed = { $name }: puesto { $rank } de { $players }
tournament-won-by = Ganó { $name }
tournament-delete = ¿Quitar este torneo del estante?
