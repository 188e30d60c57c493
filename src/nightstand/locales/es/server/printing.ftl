print-the-end = Fin
print-art-credit = Hecho con Nightstand. Las imágenes usan Noto Emoji (Google, Apache 2.0) y game-icons.net (Lorc, Delapouite y otros, CC BY 3.0).
print-ruler = Esta línea debe medir 100 mm. Si no, vuelve a imprimir a tamaño real.
print-flip-long = borde largo
print-flip-short = borde corto

print-credit-story = Edición no oficial de Story Box: Dreams & Nightmares, de Prothière y Droit (Tiki Editions). Las imágenes son nuestras.
print-credit-duel = Edición no oficial de Dreams and Nightmares, de K. Weikel. Los valores, las habilidades y las imágenes son nuestros.
print-credit-bedtime = Edición no oficial de Tous au dodo, de Barc y Renou (Paille Éditions). Las imágenes son nuestras.

print-making-story =
    Montar la caja
    Imprime a doble cara y a tamaño real, girando por el { $flip }. Mejor en papel grueso.
    Recorta las cartas por las marcas de los márgenes. Cada una mide 63 × 88 mm y cabe en una funda estándar.
    La última hoja es el tablero. No la recortes.
    Si los dorsos quedan movidos, mide cuánto y vuelve a imprimir con un desplazamiento.
print-making-duel =
    Montar la caja
    Imprime a doble cara y a tamaño real, girando por el { $flip }. Mejor en papel grueso.
    Recorta las cartas por las marcas de los márgenes. Cada una mide 63 × 88 mm y cabe en una funda estándar.
    Las dos últimas hojas forman un tapete. Cada persona necesita un mazo y un tapete; basta una casilla de Campo.
    Si los dorsos quedan movidos, mide cuánto y vuelve a imprimir con un desplazamiento.
    Ten a mano botones o dados para contar el daño.
print-making-bedtime =
    Montar la caja
    Imprime a una sola cara y a tamaño real.
    Pega las hojas de fichas en cartón grueso y recorta el contorno de cada ficha. Los dedos deben notar la forma.
    Recorta los animales por las marcas de los márgenes.
    Busca una bolsa de tela o una funda de almohada.
    Las fichas caseras pueden deshacerse, así que quédate cerca mientras juega un niño pequeño.

print-rules-story =
    Preparación
    De 2 a 8 personas comparten una sola puntuación.
    Poned el tablero por el lado Historia. Barajad y repartid 3 cartas a cada cual. Nadie enseña las suyas.
    Preparad un temporizador de 2 minutos.

    Contar
    Empieza cualquiera: pone una carta boca arriba en el tablero y comienza una historia. Arranca el temporizador.
    No hay turnos. Cuando quieras, pon una carta encima, cuenta cómo sigue y roba hasta tener 3.
    Cuando suena el temporizador, todo se detiene. Guardad las manos y el mazo.

    Recordar
    Dad la vuelta al tablero. Quien jugó la última carta pone el montón boca abajo, sin desordenarlo, y lo sostiene.
    Dice qué muestra la carta de arriba, o qué se contó con ella, y la gira. Acierto: +2. Fallo: −1.
    O elige a otra persona para que responda. Acierto: +1. Fallo: −1.
    Los demás solo pueden indicar que recuerdan la carta, o quién la jugó. Una respuesta soplada cuenta como ayuda.
    Deja la carta boca arriba junto a sus puntos y pasa el montón a tu izquierda.

    Pistas
    Veinte dorsos indican un animal, un objeto, un lugar o un personaje. Una pista nunca limita lo que se cuenta.

    La puntuación
    Cuando se acabe el montón, sumad los puntos y buscad vuestro tramo en el tablero.

    Para expertos
    Contad un sueño y una pesadilla en los mismos 2 minutos, en dos montones de al menos 8 cartas cada uno.
    Los dos montones se quedan en la mesa. En tu turno, elige de cuál recordarás la siguiente carta.
print-rules-duel =
    Preparación
    Echad a suertes quién es el Tejesueños y quién el Tejepesadillas, y quién empieza.
    Baraja y roba 7 cartas. Si no tienes ningún Monstruo que puedas poner, enseña la mano y roba otra.
    Pierde quien recibe 3 golpes directos.

    Tu turno
    Roba una carta. Si tu mazo está vacío, recibes un golpe directo.
    Pon como mucho una criatura. En tu fila caben 3. Su habilidad se activa al llegar.
    Añade un Equipo por criatura, hasta 2 en cada una. Juega Trucos. Pon Trampas boca abajo, hasta 3.
    Juega un Campo si no hay ninguno. Afecta a los dos lados.
    Un ataque termina tu turno.
    En tu primer turno, juega como mucho una criatura, un Equipo y un Campo. Quien empieza no ataca en ese turno.

    Atacar
    Resta el ATQ del atacante a los PV del objetivo. El daño se queda. A 0, el objetivo va al Limbo con sus Equipos.
    Los Monstruos y las cartas de Tejesueños se atacan entre sí. Si no hay ninguno enfrente, golpean al Tejedor.
    Los Humanos y las Sombras atacan a cualquier criatura, nunca al Tejedor, y no protegen al suyo.
    Cuando atacan o hieren a tu criatura, salta tu Trampa más antigua que se pueda aplicar. Solo una por ataque.

    Descanso
    Un Monstruo Pesadilla del Tejesueños que ataca o usa una habilidad descansa durante el siguiente turno de su lado. Lo mismo un Monstruo Sueño del Tejepesadillas.

    Mejora, Metamorfosis y Fusión
    La base, o las dos bases de una Fusión, debe estar en juego desde un turno anterior.
    Juega el Truco y pon el resultado encima. El daño se borra, se quedan hasta 2 Equipos y puede atacar enseguida.

    Trucos duraderos
    Un Truco duradero queda junto a tus Trampas durante tres turnos tuyos, contando este, y luego va al Limbo.

    Mazos
    Como mucho 60 cartas, 3 con el mismo nombre, 3 cartas de Tejesueños, 3 Humanos y 3 Sombras.
print-rules-bedtime =
    Preparación
    De 2 a 4 personas, a partir de 3 años. Cada cual elige un animal.
    Por cada persona, meted en la bolsa un peluche, una camiseta de pijama, un pantalón de pijama, un cepillo de dientes y dos fichas de zapatilla.
    Añadid el gato, la gallina, el perro, los dos besos, los dos payasos y 9 dibujos de cuento cualesquiera.
    Empieza quien sea más joven, y el turno pasa a la izquierda.

    Tu turno
    Busca en la bolsa sin mirar y saca una ficha.
    Si a tu animal le falta esa cosa, te la quedas. Basta una ficha de zapatilla.
    Si ya la tienes, regálasela a quien le falte o devuélvela a la bolsa.
    Un dibujo de cuento va a la fila del centro.
    Un beso: da un beso a todos, ponlo en la fila y saca otra ficha.
    Un payaso: pon una cara graciosa y ponlo en la fila.
    El gato, la gallina o el perro: imita su sonido y ponlo en la fila.

    El cuento
    El primer animal que reúne sus cinco cosas está listo para dormir, y empieza el cuento.
    Por turnos, contad un trocito sobre la siguiente ficha de la fila, con sus besos, caras y sonidos.
    Si la fila es corta, sacad uno o dos dibujos más.
    Después dad a cada cual lo que le falte y arropad a los animales.

print-story-board =
    .story = Historia
    .pile = La historia
    .timer = Dos minutos, desde la primera carta
    .expert = Para expertos: dos historias, de al menos 8 cartas cada una
    .dream = Sueño
    .nightmare = Pesadilla
    .score = Puntuación
    .alone = Recordada sin ayuda
    .helped = Recordada con ayuda
    .forgotten = Olvidada
print-band-lowest = Hasta { $top }
print-band-highest = { $bottom } o más
print-duel-mat =
    .creature = Criatura
    .equips = Los Equipos van debajo, de lado
    .trap = Trampa
    .tricks = Trucos duraderos
    .hits = Golpes directos
    .field = Campo
    .centre = En el centro, para los dos lados
    .deck = Mazo
    .limbo = Limbo
    .atk = ATQ
    .hp = PV
