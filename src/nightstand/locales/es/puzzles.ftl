duel-end-by-unsolved = { $name } no ganó en un solo turno.
refusal-duel-no-such-puzzle = Ese problema no existe. Van del 1 al { $last }.
refusal-duel-position-damaged = La posición guardada está dañada.
refusal-duel-position-unsettled = Aquí queda una pregunta sin responder. Elige la jugada anterior o la siguiente.
refusal-duel-own-puzzles-full = Tienes { $limit } problemas propios sin resolver, que es el límite. Resuelve o borra uno primero.
box-mode-puzzles = Problemas
    .hint = Gana en un solo turno. Uno nuevo cada día.
