refusal-no-such-tournament = No hay ningún torneo con ese código. Revisa las letras o vuelve a pedir el enlace.
refusal-no-tournaments = «{ $game }» no se puede jugar en torneo.
refusal-tournament-setting = En este juego, «{ $field }» puede ser: { $known }.
refusal-tournament-token-wrong = Este token no es de nadie en este torneo. Puede que haya pasado a otro dispositivo.
refusal-tournament-link-used = Este enlace ya no sirve. Pide otro a quien organiza.
refusal-not-organiser = Solo puede hacerlo quien organiza.
refusal-not-a-player = Solo puede hacerlo quien juega.
refusal-no-such-player = Esa persona no está en este torneo.
refusal-no-such-match = Ese encuentro no existe en este torneo.
refusal-player-has-no-device = Es un robot, o no tiene dispositivo en este torneo.
refusal-tournament-full = Este torneo ya tiene { $limit } participantes y no caben más.
refusal-tournament-started = El torneo ya ha empezado.
refusal-tournament-over = El torneo ha terminado.
refusal-too-few-players = Una ronda necesita al menos dos participantes. Invita a alguien o añade un robot.
refusal-bracket-closed = El cuadro ya está sorteado y no puede entrar nadie más. Puedes mirar.
refusal-matches-open =
    { $count ->
        [one] Falta el resultado de un encuentro.
       *[other] Faltan los resultados de { $count } encuentros.
    }
refusal-stage-open = Todavía hay quien elige cartas o monta su mazo.
refusal-no-stage = Ahora no hay cartas que elegir ni mazo que montar.
refusal-decks-missing = Aún sin mazo válido: { $names }. Espera o retíralos del torneo.
refusal-deck-locked = Tu mazo ya no se puede cambiar en este torneo.
refusal-decks-are-dealt = Este torneo reparte las cartas, así que nadie trae mazo.
refusal-no-deck-for-bots = Ningún mazo preparado vale con estos ajustes, así que un robot no tiene con qué jugar.
refusal-ban-unknown = No se puede prohibir «{ $card }»: ninguna carta se llama así.
refusal-result-of-bye = Solo se anota el resultado de un encuentro entre dos.
refusal-winner-not-in-match = Quien gana tiene que haber jugado ese encuentro.
refusal-wins-do-not-fit = Esas partidas no dan ese resultado al mejor de { $best_of }.
refusal-team-result = Los puntos de un equipo salen de su mesa y no se pueden introducir.
refusal-not-a-team = Solo se puede cerrar la mesa de un equipo. Introduce el resultado de esta partida.
refusal-team-needs-device = Cada jugador de un equipo necesita un dispositivo. Dos personas pueden compartir uno y jugar como una sola.
refusal-knockout-draw = En una eliminatoria tiene que ganar alguien.
refusal-bracket-moved-on = La ronda siguiente ya está emparejada, así que este resultado se mantiene.
refusal-tournament-table = Eso no se puede hacer en una mesa de torneo.
refusal-lists-hidden = Las repeticiones muestran los dos mazos, así que se abren cuando acaba el torneo.
tournament-card-banned = La carta { $card } está prohibida en este torneo.
tournament-card-missing = «{ $card }» no está en la colección de este torneo.

## The standings' columns, also in the CSV file

tournament-column-rank = Puesto
tournament-column-name = Nombre
tournament-column-points = Puntos
tournament-column-wins = Victorias
tournament-column-draws = Empates
tournament-column-losses = Derrotas
tournament-column-opponents_points = Puntos de los rivales
tournament-column-beaten_points = Puntos de los rivales vencidos
tournament-column-game_difference = Diferencia de partidas
tournament-column-dropped = Retirada
