## Options

story-option-typed = Cómo se cuenta
story-aloud = En voz alta
    .hint = En la misma sala: toca una carta y cuenta tu parte.
story-typed = Por escrito
    .hint = A distancia: escribe tu parte, y el juego comprueba las respuestas.
story-option-seconds = Duración de la historia
    .hint = Lo habitual son dos minutos.
story-option-expert = Experto
    .hint = Dos historias a la vez, un sueño y una pesadilla, de al menos 8 cartas cada una.
story-option-lineup = Cuatro dibujos
    .hint = Para los peques: cada respuesta se elige entre cuatro dibujos.

## How to play

story-how-hand = Hay un solo equipo, y cada persona tiene tres dibujos. Toca uno para jugarlo, y empieza una historia sobre él.
story-how-tell = No hay turnos. Durante dos minutos, cualquiera puede jugar una carta y contar qué pasa después. ¡Abre bien los ojos!
story-how-remember = Luego se da la vuelta al montón. Por turnos, hay que recordar las cartas desde la primera. Algunos dorsos dan una pista.
story-how-score = Acertar sin ayuda vale +2, acertar con ayuda +1, y fallar −1. ¡A superar la última puntuación!

## Cards and piles

story-pile-story = La historia
story-pile-dream = Sueño
story-pile-nightmare = Pesadilla
story-opening-story = Érase una vez…
story-opening-dream = Tuve un sueño precioso…
story-opening-nightmare = Era una noche oscura…
story-back-neutral = Un dorso sin pista
story-back-animal = Un dorso con una pista: un animal
story-back-object = Un dorso con una pista: un objeto
story-back-place = Un dorso con una pista: un lugar
story-back-character = Un dorso con una pista: un personaje
story-clue-animal = Un animal
story-clue-object = Un objeto
story-clue-place = Un lugar
story-clue-character = Un personaje
story-players = Jugadores

## The Story step

story-step-story = Contar la historia
story-time-left = Tiempo restante
story-unopened = Puede empezar cualquiera
story-advice-aloud = Toca una carta y empieza su historia en voz alta.
story-advice-typed = Escribe cómo empieza la historia y toca la carta que le va.
story-advice-watching = Quien tenga una idea juega una carta y empieza la historia.
story-starts-in = El reloj arranca en { $seconds } s
story-go = ¡Ya!
story-cards-told = { $count ->
    [one] { $count } carta contada
   *[other] { $count } cartas contadas
}
story-pile-short = { $count } de { $needed }
story-pile-enough = { $count } de { $needed } ✓
story-pause = Pausa
story-paused = En pausa
story-resume = Seguir
story-time-up = ¡Tiempo!
story-cards-out = ¡Esa era la última carta!
story-your-hand = Tu mano
story-your-line = Escribe y toca una carta
story-no-card = No hay carta que jugar
story-play = { $pile ->
    [dream] Sueño: { $picture }
    [nightmare] Pesadilla: { $picture }
   *[story] Jugar: { $picture }
}

## The Memory step

story-step-memory = Recordar la historia
story-cards-left = { $count ->
    [one] Queda { $count }
   *[other] Quedan { $count }
}
story-prompt-pick = { $who ->
    [you] Te toca: ¿qué historia?
   *[other] { $name }, ¿qué historia?
}
story-prompt-first = { $who ->
    [you] Te toca: ¿cómo empezaba?
   *[other] { $name }, ¿cómo empezaba?
}
story-prompt-next = { $who ->
    [you] Te toca: ¿qué venía después?
   *[other] { $name }, ¿qué venía después?
}
story-prompt-lineup = { $who ->
    [you] ¿Cuál era? ¡Tócala!
   *[other] { $name }, ¿cuál era?
}
story-prompt-help = { $who ->
    [you] { $holder } te pregunta: ¿cuál era?
    [asker] Pides ayuda a { $name }
   *[other] { $holder } pide ayuda a { $name }
}
story-prompt-verdict = ¿Era esa la respuesta?
story-prompt-finish = ¡Esa era toda la historia!
story-away = { $name } no está: su turno pasará en { $seconds } s.
story-advice-turn = Primero se dice la respuesta en voz alta.
story-turn-over = Girar la carta
story-alone = Responder sin ayuda
story-show-lineup = Ver cuatro dibujos
story-ask-for-help = O pregunta a:
story-ask = { $signal ->
    [card] Preguntar a { $name }, que recuerda la carta
    [teller] Preguntar a { $name }, que recuerda quién la jugó
   *[nothing] Preguntar a { $name }
}
story-no-idea = Ni idea
story-someone-said-it = Alguien lo ha dicho
story-blurt = Soplar la respuesta
story-blurt-explained = Una respuesta que nadie ha pedido cuenta como ayuda: +1 si acierta y −1 si falla.
story-skip = Saltar a { $name }
story-your-answer = El dibujo, o su frase
story-answer = Responder
story-signal-card = La recuerdo
story-signal-teller = Sé quién la jugó
story-remembers-card = Recuerda la carta
story-remembers-teller = Recuerda quién la jugó
story-helps = Le piden ayuda
story-right = Acierto
story-wrong = Fallo
story-answered = { $name } responde
story-told-by = Lo contó { $name }
story-see-score = Ver la puntuación

## The score

story-score-board = Marcador
story-score = Puntos
story-row-alone = +2, acierto sin ayuda
story-row-helped = +1, acierto con ayuda
story-row-wrong = −1, fallo
story-change = Corregir
story-change-title = Corregir la carta { $number } de { $count }
story-change-earlier = Carta anterior
story-change-later = Carta siguiente
story-note-length = Historia de { $time }
story-points = { $score ->
    [one] punto
    [-1] punto
   *[other] puntos
}
story-band-of = { $band } de 6 estrellas
story-band-1 = Memoria de pez
    .line = Una vuelta a la pecera, y adiós al sueño entero. Bonito castillo, eso sí. ¿Siempre estuvo ahí?
story-band-2 = Vueltas en la cama
    .line = Menuda noche. Al despertar, retazos de sueño en una mano y migas de pesadilla en la otra.
story-band-3 = Un lío divertido
    .line = La mitad pasó, la otra mitad es inventada, y todo tuvo gracia.
story-band-4 = Mañana radiante
    .line = En el desayuno volvieron escenas enteras, y hay sonrisas hasta la hora de dormir.
story-band-5 = Novelistas de ensueño
    .line = ¡Qué cuento tan loco, y qué bien recordado! Alguien debería imprimirlo.
story-band-6 = Con los ojos abiertos
    .line = Este equipo sueña sin dormir. Gente así es la que estrena mundos nuevos.
story-remembered = Cartas recordadas: { $right } de { $cards }.
story-praise-perfect = ¡Perfecto! Todas, y sin ninguna ayuda.
story-praise-all = Ni un solo olvido. ¡Qué equipo!
story-praise-most = ¡Son casi todas!
story-stars-scaled = Las estrellas tienen en cuenta la duración de la historia.
story-too-short = El despertador sonó muy pronto
    .line = Cada historia necesita { $needed } cartas para puntuar. El sueño tiene { $dream } y la pesadilla { $nightmare }. Aun así, se pueden leer.
story-best = ¡Nuevo récord!
story-earlier = Puntuaciones anteriores
story-play-again = Jugar otra vez

## The picture book

story-read = Leer la historia
story-book = Nuestra historia
story-open-page = Página { $page }: { $title }
story-page-of = Página { $page } de { $pages }
story-page-before = Página anterior
story-page-after = Página siguiente
story-the-end = Fin
story-save-pdf = Guardar en PDF
story-book-file = nuestra-historia.pdf

## For screen readers

story-heard-played = { $pile ->
    [dream] { $name } añade al sueño: { $picture }
    [nightmare] { $name } añade a la pesadilla: { $picture }
   *[story] { $name } juega: { $picture }
}
story-heard-running = El reloj está en marcha.
story-heard-seconds = Quedan { $seconds } segundos.
story-heard-back = { $pile ->
    [dream] Sueño: { $back }.
    [nightmare] Pesadilla: { $back }.
   *[story] { $back }.
}
story-heard-signal-card = { $name } recuerda la carta.
story-heard-signal-teller = { $name } recuerda quién la jugó.
story-heard-signal-nothing = { $name } no se acuerda.
story-heard-skipped = Se salta el turno de { $name }.
story-heard-answer = { $name } responde: { $answer }
story-heard-turned = La carta se gira. La jugó { $name }: { $picture }
story-heard-verdict = { $result ->
    [right] Acierto: { $points }.
   *[wrong] Fallo: { $points }.
}
story-heard-changed = { $title } vale ahora { $points }.
story-heard-score = Puntuación final: { $score }. { $band }.
