refusal-duel-over = El duelo ha terminado.
refusal-duel-not-your-turn = No es tu turno.
refusal-duel-choice-first = Antes hay que hacer una elección.
refusal-duel-stale = El duelo ha avanzado desde que se ofreció esa jugada.
refusal-duel-no-such-card = No tienes esa carta para jugar.
refusal-duel-first-turn = En tu primer turno solo puedes poner una criatura, un Equipo y un Campo. Los Trucos, las Trampas y las habilidades a elección deben esperar.
refusal-duel-one-creature = Solo se puede poner un Monstruo, una Sombra o un Humano por turno.
refusal-duel-row-full = En tu lado caben 3 criaturas como máximo.
refusal-duel-no-wearer = No hay ninguna criatura que pueda llevar este Equipo.
refusal-duel-equips-full = Una criatura lleva 2 Equipos como máximo.
refusal-duel-one-equip = Cada criatura recibe un Equipo por turno, y puedes poner 3 en total.
refusal-duel-field-in-play = Ya hay un Campo en juego. Se queda hasta que una carta lo quite.
refusal-duel-traps-full = Puede haber 3 Trampas boca abajo como máximo.
refusal-duel-trick-limit = Esta mesa permite { $limit ->
        [one] un Truco
       *[other] { $limit } Trucos
    } por turno.
refusal-duel-nothing-to-act-on = Ahora no tiene nada sobre lo que actuar.
refusal-duel-condition = Ahora no se cumple su condición.
refusal-duel-used-up = Funciona una vez por partida, y ya lo has usado.
refusal-duel-cannot-pay = Ahora no puedes pagar su coste.
refusal-duel-needs-result = Este Truco se juega con su resultado: necesitas esa carta en la mano y cada base en juego desde antes de este turno.
refusal-duel-play-the-result = Juega el resultado, y este Truco irá con él.
refusal-duel-needs-trick = Necesitas el Truco { $card } en la mano.
refusal-duel-needs-base = Necesitas a { $card } en juego en tu lado.
refusal-duel-base-too-new = { $card } debe estar en juego desde antes de este turno.
refusal-duel-no-first-attack = Quien empieza no puede atacar en el primer turno.
refusal-duel-resting = Un Monstruo del bando contrario solo actúa en turnos alternos. Este está descansando.
refusal-duel-asleep = Esta criatura está dormida.
refusal-duel-bound = Una carta impide atacar a esta criatura.
refusal-duel-never-the-weaver = Los Humanos y las Sombras solo atacan a criaturas, nunca al Tejedor.
refusal-duel-weaver-shielded = Solo se puede atacar a un Tejedor si no tiene Monstruos en su lado.
refusal-duel-monsters-only = Los Monstruos solo atacan a Monstruos, salvo que una carta diga otra cosa.
refusal-duel-guarded = Primero hay que atacar a { $card }.
refusal-duel-already-used = Esta habilidad ya se ha usado este turno.
refusal-duel-wrong-target = La carta no se puede jugar así, o no sobre ese objetivo.
refusal-duel-no-take-back = No hay nada que deshacer. Una jugada es definitiva si te ha mostrado algo nuevo, ha usado el azar o ha terminado el turno.
refusal-duel-unplayable-deck = Un mazo necesita al menos 8 cartas y un Monstruo que no necesite base.
refusal-duel-unknown-card = Un mazo contiene «{ $id }», que no es una carta de esta mesa. Vuelve a elegir el mazo.
refusal-duel-deck-too-small = Un mazo tiene { $size } cartas, y esta mesa pide al menos { $least }.
refusal-duel-stack-missing = El reparto preparado pide más copias de «{ $id }» de las que tiene el mazo.
refusal-duel-bad-card = La carta «{ $card }» tiene un error en { $field }: { $problem }

duel-fault-missing = Falta este valor. Indícalo.
duel-fault-unused = Esto no tiene sentido aquí. Quítalo.
duel-fault-unknown-field = Este campo no existe. Los campos son { $known }.
duel-fault-choice = Usa uno de estos valores: { $allowed }.
duel-fault-range = Usa un número entero de { $low } a { $high }.
duel-fault-number = Usa un número entero.
duel-fault-boolean = Usa true o false.
duel-fault-text = Usa una línea de texto de { $limit } caracteres como máximo.
duel-fault-list = Usa una lista.
duel-fault-record = Usa un grupo de campos con nombre.
duel-fault-too-many = Hay demasiados. Deja { $limit } como máximo.
duel-fault-repeated = Esto aparece dos veces. Une los dos o quita uno.
duel-fault-id = Usa hasta 80 letras, cifras y guiones.
duel-fault-picture = Usa la dirección relativa de una imagen de este servidor.
duel-fault-stats = Solo las criaturas tienen ATQ y PV. Dale a esta carta una habilidad de bonificación.
duel-fault-bases = Indica { $count ->
        [one] otra carta como base
       *[other] otras { $count } cartas como bases
    }.
duel-fault-empty-boost = Una bonificación necesita ATQ, PV o armadura.
duel-fault-cost = Un coste es el primer efecto, y le sigue otro efecto.
duel-fault-no-luck = Lanza una moneda o tira un dado en un efecto anterior.
duel-fault-token = Indica una sola carta, que debe ser una ficha.
duel-fault-unknown-card = No existe la carta «{ $id }». Créala o indica otra.

duel-choose-damage = Elige una criatura a la que dañar.
duel-choose-heal = Elige una criatura a la que curar.
duel-choose-boost = Elige la criatura cuyos valores cambian.
duel-choose-grant = Elige la criatura que recibe el efecto.
duel-choose-sleep = Elige una criatura a la que dormir.
duel-choose-destroy = Elige una criatura a la que derribar.
duel-choose-bounce = Elige una criatura que devolver a la mano.
duel-choose-unequip = Elige la criatura que pierde sus Equipos.
duel-choose-search = Elige una carta que tomar de tu mazo.
duel-choose-recover = Elige una carta que recuperar del Limbo.
duel-choose-revive = Elige una criatura que traer del Limbo.
duel-choose-control = Elige una criatura que pasar a tu fila.
duel-choose-sacrifice = Elige una criatura que derribar como coste.
duel-choose-pay_cards = Elige una carta que descartar como coste.
duel-choose-look_discard = Elige una carta de la mano de tu rival que enviar al Limbo.
duel-choose-shed = Una criatura lleva 2 Equipos como máximo. Elige uno que enviar al Limbo.
