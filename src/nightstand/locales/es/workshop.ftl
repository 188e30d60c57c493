shop-workshop = Taller
shop-sets-text = Inventa cartas de duelo o introduce los valores de tus cartas impresas.
shop-packs-text = Mezcla fotos y dibujos en Story Box y La Bolsa de Dormir.
shop-decks-text = Construye un mazo, pruébalo contra robots y compártelo.
shop-print-text = Los tres juegos y cualquier mazo, en hojas para recortar.

## Card sets

shop-make-card = Crear una carta
shop-new-set = Nueva colección
shop-set-name = Nombre de la colección
shop-set-empty = Aún no hay cartas. Crea una o cambia una carta incluida.
shop-set-build = Hacer un mazo con ellas
shop-set-delete-text = También se borran sus cartas y sus imágenes, y tus mazos pierden esas cartas.
shop-change-built-in = Cambiar una carta incluida
shop-change-built-in-how = Elige una carta. Tu versión la sustituye allí donde se use esta colección.
shop-export-xlsx = Guardar como XLSX
shop-export-csv = Guardar como CSV
shop-export-toml = Guardar como archivo de texto
shop-print-set = Imprimir estas cartas
shop-set-import = Importar una colección
shop-set-replace = Sustituir desde un archivo
shop-choose-file = Elegir un archivo
shop-set-import-how = Abre una colección guardada aquí, o una hoja CSV o XLSX como esta:
shop-set-example-header = Nombre, Clase, ATQ, PV
shop-set-example-row = Gato lunar, Monstruo, 3, 4
shop-set-import-more = Una fila con el nombre de una carta incluida cambia esa carta. Guarda una colección como XLSX para ver todas las columnas.
shop-set-replace-how = Las cartas del archivo sustituyen a todas las de esta colección. Si tiene un error, no cambia nada.
shop-set-imported =
    «{ $name }» tiene ahora { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
shop-set-see = Ver las cartas

## The card editor

shop-new-card = Nueva carta
shop-edit-card = Cambiar { $name }
shop-preview = Vista previa
shop-card-name = Nombre de la carta
shop-picture-add = Añadir una imagen
shop-picture-change = Cambiar la imagen
shop-picture-remove = Quitar la imagen
shop-atk = ATQ
shop-hp = PV
shop-evolves = Entra en juego
shop-evolves-none = Sin base
shop-evolves-upgrade = Por Mejora
shop-evolves-morph = Por Metamorfosis
shop-evolves-fuse = Por Fusión
shop-base = Base
shop-second-base = Segunda base
shop-lasting = Dura tres turnos
shop-token = Una ficha, que solo ponen otras cartas
shop-token-only = La ponen otras cartas
shop-flavour = Texto de ambiente
shop-equips-enemy = Se pone a un rival
shop-own-tag = Una etiqueta propia
shop-add = Añadir
shop-take-off = Quitar { $name }
shop-save-card = Guardar la carta
shop-card-saved = Se ha guardado { $name }.
shop-name-fault = Nombre de la carta: { $problem }
shop-ability-fault = Habilidad { $number }: { $problem }
shop-discard-title = ¿Descartar los cambios?
shop-discard = Descartar
shop-keep-editing = Seguir editando
shop-restore = Deshacer los cambios
shop-restore-title = ¿Dejar { $name } como estaba?

shop-slot-abilities = Habilidades
shop-slot-as_equip = Jugada como Equipo
shop-slot-add-abilities = Añadir una habilidad
shop-slot-add-as_equip = Añadir una habilidad de Equipo
shop-ability = Habilidad { $number }
shop-when = Cuándo
shop-when-play = Al jugarla
shop-when-always = Todo el tiempo
shop-when-use = Una vez por turno, si quieres
shop-when-turn_start = Al empezar el turno
shop-when-attacks = Tras atacar
shop-when-attacked = Al recibir un ataque
shop-when-damaged = Al recibir daño tu criatura
shop-when-defeated = Al ser derribada
shop-when-opponent_trick = Al jugar tu rival un Truco
shop-once = Solo una vez por partida
shop-if = Solo si
shop-no-condition = Sin condición
shop-if-self = Esta criatura tiene una etiqueta
shop-if-attacker = El atacante tiene una etiqueta
shop-if-defender = El defensor tiene una etiqueta
shop-if-ally = Un aliado tiene una etiqueta
shop-if-enemy = Un rival tiene una etiqueta
shop-if-field = Hay un Campo en juego
shop-if-behind = Has recibido más golpes
shop-if-dreamweaver = Tejes los sueños
shop-if-nightmareweaver = Tejes las pesadillas
shop-effect = Efecto
shop-effect-add = Añadir un efecto
shop-effect-remove = Quitar este efecto
shop-op-damage = Hacer daño
shop-op-heal = Curar
shop-op-boost = Cambiar ATQ, PV o armadura
shop-op-grant = Dar un rasgo
shop-op-sleep = Dormir
shop-op-destroy = Derribar
shop-op-bounce = Devolver a la mano
shop-op-unequip = Quitar los Equipos
shop-op-draw = Robar cartas
shop-op-discard = Descartar al azar
shop-op-hit = Recibir un golpe directo
shop-op-search = Buscar en el mazo
shop-op-recover = Recuperar del Limbo
shop-op-revive = Colocar desde el Limbo
shop-op-remove_field = Quitar el Campo
shop-op-remove_tricks = Quitar los Trucos duraderos
shop-op-remove_trap = Quitar una Trampa
shop-op-block = Parar el ataque
shop-op-stop_trick = Detener ese Truco
shop-op-expire = Enviar esta carta al Limbo
shop-op-control = Tomar el control
shop-op-summon = Poner fichas
shop-op-sacrifice = Coste: derribar a una de las tuyas
shop-op-pay_cards = Coste: descartar cartas
shop-op-undo_hit = Anular un golpe directo
shop-op-look = Mirar la mano rival
shop-op-look_discard = Mirar y elegir un descarte
shop-op-flip = Lanzar una moneda
shop-op-roll = Tirar un dado
shop-target = Objetivo
shop-target-self = Esta criatura, o su portador
shop-target-that = La recién elegida
shop-target-attacker = El atacante
shop-target-defender = El defensor
shop-target-ally = Una de las tuyas
shop-target-enemy = Un rival
shop-target-any = Una criatura cualquiera
shop-target-random_enemy = Un rival al azar
shop-target-allies = Todas las tuyas
shop-target-other_allies = Todas tus otras criaturas
shop-target-enemies = Todos los rivales
shop-target-all = Todas las criaturas
shop-player = Quién
shop-player-you = Tú
shop-player-opponent = Tu rival
shop-player-both = Los dos jugadores
shop-trait = Rasgo
shop-trait-hunter = Ataca a Humanos y Sombras
shop-trait-pierce = El daño sobrante es golpe directo
shop-trait-guard = Debe ser atacada primero
shop-trait-stealth = No activa Trampas
shop-trait-ward = Los efectos rivales no la eligen
shop-trait-bound = No puede atacar
shop-amount = Cuánto
shop-boost-atk = ATQ extra
shop-boost-hp = PV extra
shop-boost-armor = Armadura extra
shop-stays = Dura más que este turno
shop-only-tags = Solo con la etiqueta
shop-only-weak = Solo las débiles
shop-max-hp = PV restantes como mucho
shop-find-kind = De la clase
shop-find-cards = Solo estas cartas
shop-summon-cards = Ficha
shop-per = Por cada
shop-per-none = No contar nada
shop-per-allies = Criatura tuya
shop-per-other_allies = Otra criatura tuya
shop-per-enemies = Criatura rival
shop-per-limbo = Carta en tu Limbo
shop-per-opponent_limbo = Carta en el Limbo rival
shop-per-hand = Carta en tu mano
shop-per-opponent_hand = Carta en la mano rival
shop-per-hits = Golpe directo recibido
shop-per-opponent_hits = Golpe directo al rival
shop-per-equips = Equipo de esta criatura
shop-per-pips = Punto del dado
shop-per-tags = Contar solo con la etiqueta
shop-up-to = Contar como mucho
shop-up-to-switch = Limitar la cuenta
shop-on = Solo si sale
shop-on-none = Cualquier resultado
shop-on-heads = Cara
shop-on-tails = Cruz
shop-on-low = 1 o 2
shop-on-middle = 3 o 4
shop-on-high = 5 o 6
shop-any = Cualquiera
shop-pick-one = Elige una
shop-or-another = U otra…

## Picture packs

shop-packs = Álbumes de imágenes
shop-picture-count =
    { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
shop-new-pack = Nuevo álbum
shop-pack-name = Nombre del álbum
shop-pack-add = Añadir fotos o dibujos
shop-pack-how = Para jugar con estas imágenes, crea una mesa y elige este álbum en su sala. Ninguna otra mesa las ve.
shop-pack-limits = Hasta 40 imágenes de 25 MB como mucho. Se reducen, y se borra dónde y cuándo se hicieron.
shop-pack-titles = Escribe bajo cada imagen qué muestra. Los robots y los lectores de pantalla se guían por eso.
shop-picture-title = Qué muestra esta imagen
shop-pack-adding =
    Añadiendo { $count ->
        [one] una imagen
       *[other] { $count } imágenes
    }…
shop-pack-added =
    { $count ->
        [one] { $count } imagen añadida.
       *[other] { $count } imágenes añadidas.
    }
shop-pack-refused = { $file }: { $cause }
shop-pack-delete = Borrar este álbum
shop-pack-delete-text = Se borra para siempre, también de las mesas que lo estén usando.

## Print and play

shop-print = Imprimir y jugar
shop-print-open = Imprimir un juego
shop-print-game = Juego
shop-print-holds-story = 110 cartas, sus reversos, el tablero y las reglas
shop-print-holds-duel = Cualquier mazo, un tapete y las reglas
shop-print-holds-bedtime = Fichas que se distinguen al tacto, y las reglas
shop-print-which = Mazo
shop-print-one-of-each = { $name }: una de cada carta
shop-paper = Papel
shop-paper-a4 = A4
shop-paper-letter = Carta
shop-low-ink = Ahorro de tinta
shop-low-ink-hint = Blanco en lugar de fondos oscuros.
shop-flip = La impresora voltea la hoja por el
shop-flip-long = Borde largo
shop-flip-short = Borde corto
shop-shift-offset_x = Mover reversos a la derecha
shop-shift-offset_y = Mover reversos hacia abajo
shop-shift-hint = Imprime una hoja por las dos caras y mírala al trasluz. Mueve los reversos solo si no coinciden.
shop-print-make = Crear el PDF
shop-print-done = El PDF está en tus descargas. Imprímelo a tamaño real (100 %), sin ajustarlo a la página.
