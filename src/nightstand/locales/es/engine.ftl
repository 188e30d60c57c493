language-own-name = Español
game-story = Story Box
game-duel = Sueños y Pesadillas
game-bedtime = La Bolsa de Dormir

refusal-not-open = Esa jugada no es posible ahora. Puede que la partida haya avanzado.
refusal-text-not-a-string = El texto de una jugada debe ser una cadena de caracteres.
refusal-nothing-to-bring = Este juego no usa mazo.
refusal-unknown-game = No hay ningún juego llamado «{ $game }». Los juegos son { $known }.
refusal-bad-option = Hay una opción incorrecta: { $cause }. Las opciones de este juego son { $known }.
refusal-replay-input-refused = La partida guardada no se puede repetir: las reglas rechazan su entrada { $number }.
refusal-replay-event-differs = La partida guardada no se puede repetir: su suceso { $number } sale distinto.
refusal-replay-outcome-differs = La partida guardada no se puede repetir: su resultado sale distinto.
refusal-save-too-big = Este archivo pasa de { $limit } MB, demasiado para una partida guardada.
refusal-save-too-deep = Este archivo anida más de { $limit } niveles, así que no es una partida guardada.
refusal-save-not-json = Esto no es una partida guardada: deja de ser JSON en la línea { $line }.
refusal-save-damaged = Esta partida guardada está incompleta: «{ $field }» falta o es incorrecto.
refusal-save-too-new = Esta partida la guardó un Nightstand más reciente. Actualízalo para abrirla.
