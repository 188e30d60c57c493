# Card text is put together from these. An effect is a sentence with no capital, which is added.
# Every target is singular, and every creature is called by one noun, so that verbs and genders agree.

duel-tag-air = Aire
duel-tag-beast = Bestia
duel-tag-dark = Oscuridad
duel-tag-dragon = Dragón
duel-tag-earth = Tierra
duel-tag-fairy = Hada
duel-tag-fire = Fuego
duel-tag-light = Luz
duel-tag-plant = Planta
duel-tag-spirit = Espíritu
duel-tag-toy = Juguete
duel-tag-unknown = Desconocido
duel-tag-water = Agua
duel-tag-monster = Monstruo
duel-tag-dreamweaver = Tejesueños
duel-tag-human = Humano
duel-tag-shadow = Sombra
duel-tag-equip = Equipo
duel-tag-field = Campo
duel-tag-trick = Truco
duel-tag-trap = Trampa
duel-tag-neutral = Neutral
duel-tag-dream = Sueño
duel-tag-nightmare = Pesadilla
duel-tag-upgrade = Mejora
duel-tag-morph = Metamorfosis
duel-tag-fuse = Fusión

duel-text-result-kind = { $kind } ({ $how })
duel-text-lasting-kind = Truco duradero
duel-text-token-kind = { $kind } (ficha)
duel-text-standing-kind = Carta permanente
duel-text-token = Se desvanece al salir del juego.
duel-text-evolves = { $how ->
    [upgrade] Mejora de { $a }.
    [morph] Metamorfosis de { $a }.
   *[fuse] Fusión de { $a } + { $b }.
}
duel-text-enables = { $how ->
    [upgrade] Pon una criatura Mejora de tu mano sobre su base, que debe llevar un turno en juego.
    [morph] Pon una criatura Metamorfosis de tu mano sobre su base, que debe llevar un turno en juego.
   *[fuse] Pon una criatura Fusión de tu mano sobre sus dos bases, que deben llevar un turno en juego.
}
duel-text-lasting = Permanece tres de tus turnos, contando este.
duel-text-equips-enemy = Se pone sobre una criatura rival.
duel-text-as-equip = { $whose ->
    [enemy] También puede jugarse como Equipo sobre una criatura rival: { $text }
   *[own] También puede jugarse como Equipo: { $text }
}
duel-text-or = { $first } { $initial ->
    [o] u
   *[other] o
} { $last }
duel-text-and = { $first } y { $last }

duel-text-when-play = { $holder ->
    [standing] Al empezar el duelo: { $text }
    [trick] { $text }
    [creature] Al llegar: { $text }
   *[other] Al jugar esta carta: { $text }
}
duel-text-when-always = { $text }
duel-text-when-use = { $once ->
    [game] Una vez por partida, si quieres: { $text }
   *[turn] Una vez por turno, si quieres: { $text }
}
duel-text-when-turn_start = { $holder ->
    [field] Al empezar cada turno, para quien juega: { $text }
   *[other] Al empezar tu turno: { $text }
}
duel-text-when-attacks = { $holder ->
    [standing] Tras acertar un ataque una de tus criaturas: { $text }
    [equip] Tras acertar un ataque la criatura equipada: { $text }
   *[other] Tras acertar su ataque: { $text }
}
duel-text-when-attacked = { $holder ->
    [standing] Cuando atacan a una de tus criaturas: { $text }
    [trap] Cuando atacan a una de tus criaturas: { $text }
    [equip] Cuando atacan a la criatura equipada: { $text }
   *[other] Al recibir un ataque: { $text }
}
duel-text-when-damaged = Después de que una de tus criaturas reciba daño: { $text }
duel-text-when-defeated = { $holder ->
    [standing] Cuando una de tus criaturas cae: { $text }
    [equip] Cuando la criatura equipada cae: { $text }
   *[other] Al caer: { $text }
}
duel-text-when-opponent_trick = Cuando tu rival juega un Truco: { $text }
duel-text-when-arrives = Cuando llega una de tus criaturas: { $text }
duel-text-when-weaver_hit = Tras recibir un golpe directo: { $text }
duel-text-once = Solo una vez por partida.

duel-text-if = { $form ->
    [several] si { $test }, todo esto: { $effect }
   *[one] si { $test }, { $effect }
}
duel-text-on = { $on ->
    [heads] si sale cara, { $effect }
    [tails] si sale cruz, { $effect }
    [low] con 1 o 2, { $effect }
    [middle] con 3 o 4, { $effect }
    [high] con 5 o 6, { $effect }
   *[either] salga lo que salga, { $effect }
}
duel-text-needs-remove_field = Requiere un Campo en juego.
duel-text-needs-remove_tricks = Requiere un Truco duradero rival.
duel-text-needs-remove_trap = Requiere una Trampa rival.
duel-text-needs-recover = Requiere una carta que recuperar del Limbo.
duel-text-needs-revive = Requiere una criatura que poner, y sitio para ella.
duel-text-needs-deck = Requiere una carta en el mazo.
duel-text-needs-discard = Requiere una carta en la mano de tu rival.
duel-text-needs-heal = Requiere un objetivo herido.
duel-text-needs-unequip = Requiere un objetivo con Equipo.
duel-text-needs-target = Requiere un objetivo.
duel-text-needs-room = Requiere sitio en tu fila.
duel-text-needs-control = Requiere un objetivo, y sitio en tu fila.
duel-text-needs-undo_hit = Requiere un golpe directo que anular.
duel-text-test-self = { $self } es de tipo { $tags }
duel-text-test-attacker = la criatura atacante es de tipo { $tags }
duel-text-test-defender = la criatura atacada es de tipo { $tags }
duel-text-test-dealer = lo causó una criatura rival de tipo { $tags }
duel-text-test-hurt = la criatura herida es de tipo { $tags }
duel-text-test-ally = tienes una criatura de tipo { $tags }
duel-text-test-enemy = tu rival tiene una criatura de tipo { $tags }
duel-text-test-field = hay un Campo en juego
duel-text-test-behind = has recibido más golpes directos que tu rival
duel-text-test-dreamweaver = eres el Tejesueños
duel-text-test-nightmareweaver = eres el Tejepesadillas

duel-text-target-self = { $holder ->
    [standing] tu criatura
    [equip] la criatura equipada
   *[other] esta criatura
}
duel-text-target-again = { "" }
duel-text-target-that = esa criatura
duel-text-target-attacker = la criatura atacante
duel-text-target-defender = la criatura atacada
duel-text-target-dealer = la criatura rival que lo causó
duel-text-target-hurt = la criatura herida (si sobrevive)
duel-text-target-ally = { $tagged ->
    [yes] una de tus criaturas de tipo { $tags }
   *[no] una de tus criaturas
}
duel-text-target-enemy = { $tagged ->
    [yes] una criatura rival de tipo { $tags }
   *[no] una criatura rival
}
duel-text-target-any = { $tagged ->
    [yes] una criatura de tipo { $tags }
   *[no] una criatura
}
duel-text-target-random_enemy = { $tagged ->
    [yes] una criatura rival de tipo { $tags } al azar
   *[no] una criatura rival al azar
}
duel-text-target-allies = { $tagged ->
    [yes] cada una de tus criaturas de tipo { $tags }
   *[no] cada una de tus criaturas
}
duel-text-target-other_allies = { $tagged ->
    [yes] cada una de tus otras criaturas de tipo { $tags }
   *[no] cada una de tus otras criaturas
}
duel-text-target-enemies = { $tagged ->
    [yes] cada criatura rival de tipo { $tags }
   *[no] cada criatura rival
}
duel-text-target-all = { $tagged ->
    [yes] cada criatura de tipo { $tags }
   *[no] cada criatura
}
duel-text-target-weak = { $target } con { $hp } PV restantes o menos
duel-text-card = { $form ->
    [both] una carta de { $kind } de tipo { $tags }
    [results] una criatura de tipo { $tags }
    [kind] una carta de { $kind }
    [tags] una carta de tipo { $tags }
   *[any] una carta
}
duel-text-result = { $how } (criatura)
duel-text-trick-named = el Truco { $name }
duel-text-token-named = { $name } ({ $atk }/{ $hp })
duel-text-per = { $effect } por cada { $each }.
duel-text-up-to = { $each } (hasta { $most })
duel-text-per-allies = { $tagged ->
    [yes] una de tus criaturas de tipo { $tags }
   *[no] una de tus criaturas
}
duel-text-per-other_allies = { $tagged ->
    [yes] una de tus otras criaturas de tipo { $tags }
   *[no] una de tus otras criaturas
}
duel-text-per-enemies = { $tagged ->
    [yes] criatura rival de tipo { $tags }
   *[no] criatura rival
}
duel-text-per-limbo = { $tagged ->
    [yes] carta de tipo { $tags } en tu Limbo
   *[no] carta en tu Limbo
}
duel-text-per-opponent_limbo = { $tagged ->
    [yes] carta de tipo { $tags } en el Limbo de tu rival
   *[no] carta en el Limbo de tu rival
}
duel-text-per-hand = carta en tu mano
duel-text-per-opponent_hand = carta en la mano de tu rival
duel-text-per-hits = golpe directo que hayas recibido
duel-text-per-opponent_hits = golpe directo que haya recibido tu rival
duel-text-per-equips = Equipo que lleve { $self }
duel-text-per-pips = punto del dado

duel-text-stat-atk = { $by } ATQ
duel-text-stat-hp = { $by } PV
duel-text-stat-armor = { $by } de armadura
duel-text-trait-hunter = puede atacar a Humanos y Sombras
duel-text-trait-pierce = da un golpe directo cuando su ataque derriba a un Monstruo y le sobra daño
duel-text-trait-guard = debe ser atacada primero
duel-text-trait-stealth = ataca sin activar Trampas
duel-text-trait-ward = no puede ser elegida por Trucos, Equipos ni habilidades rivales
duel-text-trait-bound = no puede atacar

duel-text-op-damage = inflige { $amount } de daño a { $target }.
duel-text-op-heal = cura { $amount } PV a { $target }.
duel-text-op-boost = { $lasts ->
    [turn] { $target } recibe { $change } este turno.
    [also] { $target } tiene además { $change }.
    [stays] { $target } recibe { $change } para siempre.
   *[always] { $target } tiene { $change }.
}
duel-text-op-grant = { $lasts ->
    [turn] este turno, { $target } { $deed }.
    [stays] desde ahora, { $target } { $deed }.
   *[always] { $target } { $deed }.
}
duel-text-op-sleep = { $target } duerme hasta el final del próximo turno de su bando.
duel-text-op-destroy = derriba a { $target }.
duel-text-op-bounce = devuelve { $target } a la mano de su dueño.
duel-text-op-unequip = { $target } pierde sus Equipos.
duel-text-op-draw = { $player ->
    [opponent] tu rival roba { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }.
    [both] cada Tejedor roba { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }.
   *[you] roba { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    }.
}
duel-text-op-discard = { $player ->
    [opponent] tu rival descarta { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    } al azar.
    [both] cada Tejedor descarta { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    } al azar.
   *[you] descarta { $amount ->
        [one] una carta
       *[other] { $amount } cartas
    } al azar.
}
duel-text-op-hit = { $player ->
    [opponent] tu rival recibe un golpe directo.
    [both] ambos Tejedores reciben un golpe directo.
   *[you] recibes un golpe directo.
}
duel-text-op-search = busca { $card } en tu mazo.
duel-text-op-recover = recupera { $card } de tu Limbo.
duel-text-op-revive = pon en juego { $card } sin base desde tu Limbo.
duel-text-op-remove_field = envía el Campo al Limbo.
duel-text-op-remove_tricks = envía al Limbo los Trucos duraderos de tu rival.
duel-text-op-remove_trap = envía al Limbo la Trampa más antigua de tu rival.
duel-text-op-block = detén el ataque.
duel-text-op-stop_trick = detén ese Truco.
duel-text-op-expire = envía esta carta al Limbo.
duel-text-op-control = { $lasts ->
    [stays] pasa { $target } a tu fila para siempre.
   *[turn] pasa { $target } a tu fila hasta el final de este turno.
}
duel-text-op-summon = { $amount ->
    [one] pon en juego una ficha de { $card }.
   *[other] pon en juego hasta { $amount } fichas de { $card }.
}
duel-text-op-sacrifice = como coste, derriba a { $target }.
duel-text-op-pay_cards = como coste, descarta { $amount ->
    [one] una carta
   *[other] { $amount } cartas
} a tu elección.
duel-text-op-undo_hit = { $player ->
    [opponent] anula un golpe directo que haya recibido tu rival.
    [both] anula un golpe directo de cada Tejedor.
   *[you] anula un golpe directo que hayas recibido.
}
duel-text-op-look = mira la mano de tu rival.
duel-text-op-look_discard = mira la mano de tu rival, y puedes enviar de ella al Limbo { $card }.
duel-text-op-flip = lanza una moneda.
duel-text-op-roll = tira un dado.
