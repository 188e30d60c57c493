duel-end-by-unsolved = { $name } no ganó en un solo turno.
refusal-duel-no-such-puzzle = Ese problema no existe. Van del 1 al { $last }.
refusal-duel-position-damaged = La posición guardada está dañada.
refusal-duel-position-unsettled = Aquí queda una pregunta sin responder. Elige la jugada anterior o la siguiente.
refusal-duel-own-puzzles-full = Tienes { $limit } problemas propios sin resolver, que es el límite. Resuelve o borra uno primero.
box-mode-puzzles = Problemas
    .hint = Gana en un solo turno. Uno nuevo cada día.

puzzles-about = Cada uno es un momento de un duelo en el que puedes ganar en este mismo turno. Ninguno depende de la suerte.
puzzles-who = ¿Quién juega?
puzzles-guest = De visita
puzzles-begin = Empieza el camino
puzzles-continue = Sigue el camino
puzzles-daily = Problema del día
puzzles-all-solved = Has resuelto todos los problemas del camino. ¡Dulces sueños!
puzzles-all = Todos los problemas
puzzles-own = De tus propios duelos
puzzles-own-about = Victorias que estaban a tu alcance.
puzzles-tally = Resueltos: { $solved } de { $total }
puzzles-chapter-2 = Anochecer
puzzles-chapter-3 = Luz de lámpara
puzzles-chapter-4 = Sale la luna
puzzles-chapter-5 = Medianoche
puzzles-chapter-6 = Madrugada
puzzles-chapter-7 = Antes del alba
puzzle-number = Problema { $number }
puzzle-own = Tu propio problema
puzzle-own-number = Tu propio problema { $number }
puzzle-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
puzzle-moves-or-more =
    { $count ->
        [one] { $count } jugada o más
       *[other] { $count } jugadas o más
    }
puzzle-with-moves = { $title }, { puzzle-moves }
puzzle-is-solved = Resuelto
puzzle-label-solved = { $label }, resuelto
puzzle-delete = Borrar
puzzle-delete-named = Borrar: { $title }
puzzle-delete-title = ¿Borrar este problema?
puzzle-delete-text = El duelo del que salió sigue en la estantería.
puzzle-goal = { $title }: gana en este turno. Atacar lo termina.
puzzle-restart = Empezar de nuevo
puzzle-retry = Intentarlo otra vez
puzzle-next = Siguiente problema
puzzle-skip = Probar con otro
puzzle-won = ¡Resuelto!
puzzle-won-text = Llevas { $solved } de { $total }.
puzzle-lost = Esta vez no
puzzle-lost-text = Tu turno terminó, pero había una forma de ganar.
puzzle-solution = Solución
puzzle-watch = Ver la solución
puzzle-solver-name = Aspirante
puzzle-opponent-name = Rival
puzzle-hint-more = Otra pista
puzzle-hint-idea =
    { $count ->
        [one] Basta una jugada. { $idea }
       *[other] Faltan { $count } jugadas. { $idea }
    }
puzzle-hint-by-attack = Deja al rival sin Monstruos y da un golpe directo.
puzzle-hint-by-pierce = El último golpe atraviesa a un Monstruo, con Perforación.
puzzle-hint-by-effect = El último golpe lo da el efecto de una carta.
puzzle-hint-card = Fíjate ahora en { $card }.
puzzle-hint-lost = Desde aquí no hay victoria segura. Deshaz una jugada o empieza de nuevo.
puzzle-hint-unknown = Desde aquí hay demasiados caminos para probarlos todos. Empieza de nuevo y pide una pista.
puzzle-in-lobby = Se repartirá «{ $title }», sean cuales sean los mazos. El primer asiento debe ganar en un turno.
puzzle-position-in-lobby = El duelo seguirá desde una posición guardada, sean cuales sean los mazos.
puzzle-deal-afresh = Jugar un duelo normal

duel-card-warm-welcome = Cálida bienvenida
duel-card-wall-of-pillows = Muro de almohadas
duel-card-on-tiptoe = De puntillas
duel-card-grumpy-morning = Mañana gruñona
duel-card-heavy-eyelids = Párpados pesados
duel-card-soft-heart = Corazón blando
duel-card-shush = Chitón
duel-card-falling-dream = Sueño de caída
