## Why a move is good

coach-why-wins = { $amount ->
        [one] Con eso ganas el duelo.
       *[other] Así ganas en este turno, en { $amount } jugadas.
    }
coach-why-wins-unless-trapped = Puedes ganar en este turno, si ninguna Trampa lo impide.
coach-why-stops-last-hit = Impide que { $card } dé el último golpe.
coach-why-hit = Es el golpe { $amount } de los 3 que dan la victoria.
coach-why-knock-out-base = Derriba a { $card } antes de que pueda { $by ->
        [morph] transformarse
        [fuse] fusionarse
       *[upgrade] mejorar
    }.
coach-why-knock-out = Derriba a { $card }, que ya no podrá responder.
coach-why-leads-to-hit = Abre el camino a un golpe directo en este turno.
coach-why-leads-to-knock-out = Te permite derribar a { $card } en este turno.
coach-why-leads-to-result = Te permite sacar a { $card } en este turno.
coach-why-stops-hit = Impide que { $card } dé un golpe directo en su turno.
coach-why-saves = Si no, { $other } podría derribar a { $card }.
coach-why-result = Saca a { $card }, con { $amount } ATQ.
coach-why-prepares = { $card } puede convertirse en { $other }, que tienes en la mano.
coach-why-takes-over = Trae a { $card } a tu lado.
coach-why-removes = Quita de la mesa la carta { $card }.
coach-why-undoes-hit = Te quita un golpe directo.
coach-why-sleep = Duerme a { $card }, que no podrá atacar.
coach-why-searches = Lleva a tu mano la carta { $card }.
coach-why-draws = { $amount ->
        [one] Robas una carta, que quizá te dé una jugada mejor.
       *[other] Robas { $amount } cartas, que quizá te den una jugada mejor.
    }
coach-why-damage = Deja a { $card } con { $amount } PV.
coach-why-creature = { $amount ->
        [0] Suma una criatura a tu fila.
       *[other] Suma a tu fila una criatura con { $amount } ATQ.
    }
coach-why-stronger = Sube a { $card } a { $amount } ATQ.
coach-why-tougher = Hace que cueste más derribar a { $card }.
coach-why-weakens = Baja a { $card } a { $amount } ATQ.
coach-why-trap = Quedará al acecho durante el turno rival.
coach-why-gamble = Hace falta suerte, pero vale la pena.
coach-why-only-move = No hay otra jugada.
coach-why-waits = Ninguna otra jugada mejoraría tus opciones.
coach-why-best-chance = Te deja la mayor probabilidad de ganar, cerca del { $amount } %.

## The review

coach-invite = Repasar con el entrenador
coach-open = Repaso
coach-title = Cómo se decidió el duelo
coach-plot = Probabilidad de ganar, jugada a jugada. { $now }
coach-standing = { $one } { $first } %, { $other } { $second } %
coach-percent = { $percent } %
coach-by-turn = Probabilidades turno a turno
coach-column-turn = Tras el turno
coach-thinking = El entrenador está repasando cada jugada…
coach-found = { $count ->
        [0] El entrenador no ha visto errores claros ni vuelcos.
        [one] El entrenador ha encontrado un momento clave.
       *[other] El entrenador ha encontrado { $count } momentos clave.
    }
coach-retry = Volver a preguntar
coach-turn = Turno { $turn }
coach-point-missed-win = { $name } pudo ganar aquí
coach-point-mistake = { $name } tenía una jugada mejor
coach-point-swing = El duelo se inclinó hacia { $name }
coach-cost = Costó unos { $points } puntos de probabilidad de ganar.
coach-swing = Las probabilidades cambiaron { $points } puntos en este turno.
coach-played = Se jugó
coach-better = Mejor
coach-better-is = { $title }: { $move } { $why }
coach-show = Ver en la mesa
coach-try = Probar desde aquí
refusal-coach-no-such-board = Este duelo no se puede continuar desde esa jugada.
refusal-coach-no-sure-win = Aquí no hay una victoria segura con la que hacer un problema.
