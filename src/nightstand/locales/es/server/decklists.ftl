# The words that decklists use, parted by commas. Case, accents and punctuation do not matter.
decklist-words-category = monstruo, monstruos, criatura, criaturas, tejesueños, humano, humanos, sombra, sombras, equipo, equipos, campo, campos, truco, trucos, trampa, trampas, hechizos, mejoras, fusiones, evoluciones, duradero, duraderos, otros
decklist-words-main = mazo, baraja, mazo principal, lista
decklist-words-sideboard = banquillo, reserva, mazo lateral
decklist-words-sideboard-flag = en banquillo, en reserva
decklist-words-yes = sí, verdadero
decklist-words-total = total, en total, suma
decklist-words-cards = carta, cartas
decklist-words-copies = copias, copia, veces
decklist-words-title = mazo, baraja, nombre, título, nombre del mazo
decklist-words-about = autor, autora, jugador, jugadora, fecha, formato, juego, descripción, comentario, comentarios, nota, notas
decklist-words-marks = carta, cartas, truco
decklist-words-and = y, de
decklist-words-numbers = uno 1, una 1, dos 2, tres 3, cuatro 4
decklist-words-name-column = nombre, carta, cartas, nombre de la carta
decklist-words-count-column = cantidad, cant, copias, unidades
decklist-words-number-column = número
decklist-words-other-column = atq, ataque, vida, coste, precio, nivel, tipo, categoría, rareza, notas, comentario

decklist-title-line = // Mazo: { $name }

deck-check-note = Nota: { $text }
deck-check-problem = Problema: { $text }
deck-check-legal = Un mazo válido de { $total } cartas.
deck-check-illegal =
    El mazo no es válido: { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }.
