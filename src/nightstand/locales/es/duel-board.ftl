duel-role-dreamweaver = Tejesueños
duel-role-nightmareweaver = Tejepesadillas
duel-side-of = Lado de { $name }
duel-turn-number = Turno { $turn }
duel-end-turn = Fin del turno
duel-your-turn = Te toca. Toca una carta que brille, o arrástrala.
duel-your-first-turn = Tu primer turno: como mucho una criatura, un Equipo y un Campo.
duel-their-turn = Le toca a { $name }.
duel-asks = { $card }: { $question }
duel-is-choosing = { $name } está eligiendo para { $card }.
duel-hand-count =
    { $count ->
        [one] 1 carta en la mano
       *[other] { $count } cartas en la mano
    }
duel-hand-more =
    { $count ->
        [one] Ver 1 carta más
       *[other] Ver { $count } cartas más
    }
duel-deck-count =
    { $count ->
        [one] 1 carta en el mazo
       *[other] { $count } cartas en el mazo
    }
duel-limbo = Limbo
duel-limbo-of = Limbo de { $name }
duel-standing-of = Cartas permanentes de { $name }
duel-standing-means = Rigen durante todo el duelo, y nada las quita.
duel-seen-of = Visto en la mano de { $name }
duel-seen-means = Conoces { $seen } de { $count }.
duel-seen-also = También en esa mano:
duel-seen-by-opponent = Tu rival sabe que tienes esta carta.
duel-used-up = Su habilidad de una vez por partida ya se ha usado.
duel-owned-by = Pertenece a { $name }.
duel-limbo-count =
    { $count ->
        [one] Limbo de { $name }: 1 carta
       *[other] Limbo de { $name }: { $count } cartas
    }
duel-limbo-order = La carta más reciente va primero.
duel-limbo-empty = Aún no hay nada. Las cartas usadas o derribadas van al Limbo.
duel-trap-hidden = Una Trampa boca abajo
duel-trap-own = Trampa boca abajo: { $card }
duel-turns-left =
    { $turns ->
        [one] Es su último turno.
       *[other] Quedan { $turns } turnos.
    }
duel-spoken-weaver = { $name }, { $role }. Golpes directos recibidos: { $hits } de 3.
duel-spoken-creature = { $card }, { $kind } de { $name }. { $atk } ATQ, { $hp } de { $max } PV.
duel-spoken-equips = Equipos: { $cards }.

duel-do-place = Colocar
duel-do-field = Jugar
duel-do-trick = Jugar
duel-do-set_trap = Tender
duel-do-upgrade = Mejorar
duel-do-morph = Transformar
duel-do-fuse = Fusionar
duel-do-attack = Golpe directo
duel-do-use = Habilidad
duel-do-choose = Elegir
duel-zoom = Ver de cerca
duel-put-back = Dejar la carta
duel-next-attack = Elige un objetivo iluminado. Atacar termina tu turno.
duel-next-direct = Ningún Monstruo protege a tu rival. Atacar termina tu turno.
duel-next-rests = Después descansará un turno.
duel-next-equip = Elige la criatura iluminada que lo llevará.
duel-next-base = Elige la criatura iluminada que cambiará.
duel-next-target = Elige un objetivo iluminado.
duel-need-ready = { $card }: a punto
duel-need-just_arrived = { $card }: debe pasar un turno en juego
duel-need-in_hand = { $card }: primero hay que ponerla en juego
duel-need-missing = { $card }: aún falta
duel-which = ¿Qué jugada?
duel-see-board = Ver el tablero
duel-nothing-fits = En tu mazo no queda ninguna carta que sirva.
duel-nothing-fits-hand = Ninguna carta de esa mano sirve.
duel-take-nothing = No tomar nada
duel-worn-by = En { $card } ({ $name })

duel-move-place = Colocar { $card }.
duel-move-equip = Equipar a { $target } con { $card }.
duel-move-play = Jugar { $card }.
duel-move-play-on = Jugar { $card } sobre { $target }.
duel-move-set-trap = Poner { $card } boca abajo.
duel-move-upgrade = Mejorar { $bases } a { $card }.
duel-move-morph = Transformar { $bases } en { $card }.
duel-move-fuse = Fusionar { $bases } en { $card }.
duel-move-use = Usar la habilidad de { $card }.
duel-move-use-on = Usar la habilidad de { $card } sobre { $target }.
duel-move-attack = Atacar a { $target } con { $card }.
duel-move-direct = Dar un golpe directo con { $card }.
duel-move-choose = Elegir { $card }.
duel-move-take-nothing = No tomar nada.
duel-move-end-turn = Terminar tu turno.
duel-expect-damage = Daño previsto: { $damage }.
duel-expect-knock-out = Daño previsto: { $damage }, y un derribo.
duel-expect-pierce = Daño previsto: { $damage }, un derribo y un golpe directo.

duel-bonus-atk = { $amount } ATQ
duel-bonus-hp = { $amount } PV
duel-bonus-armor = { $amount } de armadura
duel-sum-printed = En la carta
duel-sum-numbers = { $atk } ATQ, { $hp } PV
duel-sum-lasts-standing = { $card }
duel-sum-lasts-turn = { $card }, este turno
duel-sum-lasts-stays = { $card }, para siempre
duel-sum-damage = Daño recibido
duel-sum-now = Ahora
duel-under = Esta carta cubre a { $cards }.
duel-off-side = Esta criatura es del otro lado del sueño: descansa un turno después de atacar o usar una habilidad.
duel-armor = Armadura { $armor }
    .means = Armadura: cada ataque que recibe hace { $armor } de daño menos.
duel-trait-resting = Descansa
    .means = No puede atacar ni usar habilidades a elección hasta que acabe el próximo turno de su bando.
    .ends = No puede atacar ni usar habilidades a elección hasta que acabe este turno.
duel-trait-asleep = Duerme
    .means = Duerme hasta el final del próximo turno de su bando.
    .ends = Despierta al acabar este turno.
duel-trait-hunter = Caza
    .means = Puede atacar a Humanos y Sombras.
duel-trait-pierce = Perforación
    .means = Da un golpe directo cuando su ataque derriba a un Monstruo y le sobra daño.
duel-trait-guard = Guardia
    .means = Hay que atacar primero a esta criatura.
duel-trait-stealth = Sigilo
    .means = Ataca sin activar Trampas.
duel-trait-ward = Amparo
    .means = Los Trucos, Equipos y habilidades rivales no pueden elegir a esta criatura.
duel-trait-bound = Atadura
    .means = No puede atacar.
duel-trait-borrowed = Prestada
    .means = Vuelve a la otra fila al acabar este turno.
duel-float-hit = ¡Golpe directo!
duel-float-blocked = ¡Alto!
duel-float-trap = ¡Trampa!
duel-float-heads = Cara
duel-float-tails = Cruz
duel-float-roll = Dado: { $face }
duel-float-undo-hit = ¡Golpe anulado!

duel-hint = Pista
duel-hint-is = Pista: { $move }
duel-warn-title = Tienes un golpe directo
duel-warn-text = Uno de tus Monstruos puede golpear a tu rival ahora. Si sigues, tu turno termina sin ese golpe.
duel-warn-end = Terminar igualmente
duel-warn-attack = Atacar igualmente
duel-warn-back = Volver
duel-take-back = Deshacer
duel-take-back-waiting = Falta que { $name } permita deshacer la jugada.
duel-consent-text = { $name } quiere deshacer su última jugada. ¿Estás de acuerdo, { $other }?
duel-consent-yes = Permitir
duel-consent-no = Rechazar
duel-concede = Rendirse
duel-concede-title = ¿Rendirte?
duel-concede-text = Tu rival gana en el acto.

duel-end-you-win = ¡Has ganado!
duel-end-winner = ¡Gana { $name }!
duel-end-draw = Empate.
duel-end-as-dreamweaver = Esta noche, el Durmiente tiene dulces sueños.
duel-end-as-nightmareweaver = Esta noche es de las pesadillas.
duel-end-by-hits = { $name } recibió el tercer golpe directo en el turno { $turns }.
duel-end-by-empty_deck = { $name } se quedó sin cartas que robar en el turno { $turns }.
duel-end-by-conceded = { $name } se rindió en el turno { $turns }.
duel-end-by-time = A { $name } se le acabó el tiempo en el turno { $turns }.
duel-end-by-turn_limit = El duelo llegó al turno { $turns }.
duel-end-both = Los dos bandos recibieron el tercer golpe a la vez.
duel-end-again = Jugar otra vez
duel-end-wait = Quien organiza puede empezar otra partida.
duel-end-replay = Ver la repetición
duel-end-show = Resultado

duel-option-dreamweaver = Tejesueños
duel-option-first = Quién empieza
duel-option-tricks_per_turn = Trucos por turno
duel-option-min_deck = Mazo mínimo
    .hint = Un mazo diminuto con las mejores cartas es difícil de vencer.
duel-option-clock = Reloj
    .hint = Los minutos de cada cual para todo el duelo. Pierde quien los agota.
duel-no-clock = Sin reloj
duel-option-increment = Tiempo añadido tras cada turno
duel-increment = { $seconds } s
duel-clock-of = Reloj de { $name }: { $time }
duel-clock-low = Segundos que quedan en tu reloj: { $seconds }.
duel-option-pace = Ritmo de los bots
duel-pace-slow = Lento
duel-pace-usual = Normal
duel-pace-quick = Rápido
duel-by-lot = Por sorteo
duel-seat-number = Asiento { $seat }
duel-no-limit = Sin límite
duel-trick-limit = { $count } como mucho
duel-deck-size = { $count } cartas
duel-stacked = En esta mesa, las primeras cartas de los dos mazos están fijadas de antemano.
