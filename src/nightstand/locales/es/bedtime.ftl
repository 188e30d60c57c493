## Starting

bedtime-pick-child = ¿Quién se va a la cama?
bedtime-pick-animal = Elige un animal
bedtime-go = Vamos
bedtime-more-ways = Más jugadores, bots y teléfonos
bedtime-more-ways-alone = Más jugadores y bots
bedtime-moon-tip = Para adultos: durante la partida, mantén pulsada la luna para ver los ajustes.
bedtime-how-1 = Cada animalito necesita cinco cosas para dormir: la camisa y el pantalón del pijama, zapatillas, un cepillo de dientes y un peluche.
bedtime-how-2 = Empieza quien tenga menos años. Toca las formas en la bolsa oscura y saca una ficha.
bedtime-how-3 = Si te falta, es tuya. Si ya la tienes, regálasela a quien la necesite o devuélvela a la bolsa.
bedtime-how-4 = Las imágenes van a la fila del cuento. También los besos, las caras graciosas y los animales: ¡represéntalos primero! Después de un beso, saca otra ficha.
bedtime-how-5 = Quien reúne antes sus cinco cosas empieza un cuento. Se cuenta por turnos, una imagen cada vez.
bedtime-how-6 = Después, cada animal recibe lo que le falta y se mete en la cama. Buenas noches.

## Options

bedtime-option-draw = Para encontrar las cosas
bedtime-draw-lucky_dip = Al azar
bedtime-draw-feel = Al tacto
bedtime-draw-whole_bag = Toda la bolsa
bedtime-hint-lucky_dip = Un toque saca una ficha. Para los más pequeños.
bedtime-hint-feel = Frota tres fichas a oscuras y saca una.
bedtime-hint-whole_bag = Suelta y toca otras fichas tantas veces como quieras.
bedtime-option-greeting = La ficha del beso pide
bedtime-option-length = Duración del cuento
bedtime-length-short = Corto
bedtime-length-usual = Normal
bedtime-length-long = Largo
bedtime-option-child = ¿Para quién es el cuento?
bedtime-option-child-hint = Un nombre, si quieres que salga en el cuento.
bedtime-option-short = Noche corta
bedtime-option-short-hint = Cada animal empieza con dos cosas.

## Behind the moon

bedtime-moon = Para adultos: mantén pulsado dos segundos
bedtime-gate = ¿Quién anda ahí?
bedtime-gate-grown-up = Soy la persona adulta
bedtime-gate-teddy = Soy un osito de peluche
bedtime-gate-owl = Soy un búho pequeñito
bedtime-grown-ups = Para adultos
bedtime-skip = Saltar a quien no está
bedtime-story-now = El cuento ya
bedtime-lights-out = Apagar la luz
bedtime-lights-out-ask = ¿Apagamos la luz?
bedtime-lights-out-text = Todos los animales se meten en la cama ahora mismo, y la partida termina.
bedtime-save-book = Guardar el libro en PDF
bedtime-book-file = cuento-de-buenas-noches
bedtime-sound = Sonidos y voz
bedtime-openings = Frases para empezar
bedtime-openings-hint = Unas palabras para empezar cada página del cuento.
bedtime-to-lobby = Volver a la sala
bedtime-table-menu = Idioma, jugadores, salir…

## Spoken to the child

bedtime-prompt-dip = Es tu turno, { $animal }. Toca la bolsa.
bedtime-prompt-feel = Es tu turno, { $animal }. Frota las formas y luego toca la mano.
bedtime-prompt-feel-first = Primero frota una forma.
bedtime-prompt-give = Toca a quien lo necesite, o toca la bolsa.
bedtime-deed-kiss = ¡{ $animal }, un beso para todos!
bedtime-deed-wave = ¡{ $animal }, saluda a todos!
bedtime-deed-hug = ¡{ $animal }, un abrazo para todos!
bedtime-deed-clown = ¡{ $animal }, pon una cara graciosa!
bedtime-deed-cat = { $animal }, ¿cómo hace el gato?
bedtime-deed-chicken = { $animal }, ¿cómo hace la gallina?
bedtime-deed-dog = { $animal }, ¿cómo hace el perro?
bedtime-cheer =
    { $gender ->
        [feminine] ¡{ $animal } ya está lista para dormir!
       *[masculine] ¡{ $animal } ya está listo para dormir!
    }
bedtime-prompt-begin = Es la hora del cuento. { $animal }, ¿cómo empieza?
bedtime-prompt-tell = { $tile }. { $animal }, ¿qué pasa después?
bedtime-prompt-tuck = Toca a cada animal para arroparlo.
bedtime-goodnight = Todos duermen. Buenas noches.

## What happened

bedtime-news-kept = ¡{ $tile }! Justo lo que le faltaba a { $animal }.
bedtime-news-spare = { $tile }. { $animal } ya tiene eso.
bedtime-news-unwanted = { $tile }. Todos tienen eso, así que vuelve a la bolsa.
bedtime-news-row = { $tile }. Eso es para el cuento.
bedtime-news-perform = ¡{ $tile }!
bedtime-news-gave = { $animal } le regala la ficha a { $friend }.
bedtime-news-put-back = La ficha vuelve a la bolsa.
bedtime-news-let-go = { $animal } suelta esas fichas y toca otras.
bedtime-news-skipped = { $animal } no está, así que el juego sigue.
bedtime-news-tucked =
    { $gender ->
        [feminine] { $animal } ya está arropada.
       *[masculine] { $animal } ya está arropado.
    }

## Labels

bedtime-phase-draw = Buscamos en la bolsa
bedtime-phase-give = Una cosa repetida
bedtime-phase-perform = Representamos una ficha
bedtime-phase-story = El cuento
bedtime-phase-tuck = A la cama
bedtime-phase-asleep = La luz está apagada
bedtime-row = La fila del cuento
bedtime-wishes = Las cosas de { $animal }
bedtime-wish-found = { $tile }: ya está
bedtime-wish-missing = { $tile }: por encontrar. { $outline }
bedtime-sleeper =
    { $count ->
        [0] { $animal } aún no tiene nada
       *[other] { $animal } tiene { $count } de 5: { $things }
    }
bedtime-away = { $animal } no está
bedtime-lump = Ficha { $place }: { $outline }
bedtime-pull = Sacar la última ficha tocada
bedtime-let-go = Soltar y tocar otras fichas
bedtime-dip = Sacar una ficha para { $animal }
bedtime-watching = { $animal } busca en la bolsa.
bedtime-give = Regalársela a { $animal }
bedtime-put-back = Devolverla a la bolsa
bedtime-done = { $prompt } Hecho
bedtime-cover = Los animales se reúnen para el cuento
bedtime-teller = { $animal } cuenta esta página
bedtime-teller-away = { $animal } no está. Otra persona puede contar esta página.
bedtime-read-on = Seguir leyendo
bedtime-tell-for-us = Cuéntanoslo tú
bedtime-tell-ourselves = Nos toca contarlo
bedtime-one-more = ¿Una imagen más?
bedtime-next-page = Página siguiente
bedtime-to-bed = A la cama
bedtime-tuck = Arropar a { $animal }
bedtime-by-bed = { $animal } espera junto a la cama
bedtime-in-bed = { $animal } duerme en su cama
