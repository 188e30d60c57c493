shop-try-again = Reintentar
shop-more = Más
shop-delete = Borrar
shop-delete-title = ¿Borrar «{ $name }»?
shop-remarks-problem = Problemas
shop-remarks-note = Notas
shop-remarks-advice = Consejos
shop-link = Enlace
shop-link-qr = Un código QR del enlace
shop-link-copy = Copiar el enlace

## The card browser

shop-cards = Todas las cartas
shop-cards-are-ours = El reglamento nombra cartas pero no da cifras, así que todos los valores y habilidades son nuestros.
shop-cards-enter-yours = Introduce los de tus cartas impresas.
shop-card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
shop-search = Buscar cartas
shop-none-found = Ninguna carta coincide.
shop-filters = Filtros
shop-filters-on = Filtros: { $count } en uso
shop-filters-clear = Quitar los filtros
shop-filters-show =
    Ver { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
shop-own-cards = Tus propias cartas
shop-kind = Clase
shop-tags = Etiquetas
shop-side = Bando
shop-side-neutral = Neutral
shop-side-dream = Sueño
shop-side-nightmare = Pesadilla
shop-evolutions = Resultados y sus Trucos
shop-evolution-upgrade = Mejora
shop-evolution-morph = Metamorfosis
shop-evolution-fuse = Fusión
shop-order = Ordenar por
shop-order-kind = Clase
shop-order-name = Nombre
shop-order-atk = ATQ
shop-order-hp = PV
shop-goes-with = Combina con

## The deck builder

shop-decks = Mazos
shop-your-decks = Tus mazos
shop-ready-decks = Mazos preparados
shop-no-decks = Aún no hay mazos. Empieza uno, importa una lista o copia un mazo preparado.
shop-new-deck = Nuevo mazo
shop-deck-untitled = Mazo sin nombre
shop-deck-name = Nombre del mazo
shop-deck-empty = Añade cartas con el + de cada una.
shop-deck-legal = Listo para jugar
shop-deck-not-legal = Aún no se puede jugar
shop-deck-unsaved = Aún sin guardar. { $cause }
shop-deck-missing = Este mazo no está en el estante de este aparato. Si es de otra persona, pídele su enlace para compartir.
shop-deck-delete-text = Su enlace dejará de funcionar. Las copias que ya se hicieron se conservan.
shop-card-set = Colección de cartas
shop-no-set = Solo las cartas incluidas
shop-drop-strays = Dejar fuera las cartas que faltan
shop-add-cards = Añadir cartas
shop-show-deck = Mazo · { $count }
shop-add-card = Añadir { $card }
shop-remove-card = Quitar { $card }
shop-copies-held = { $card }: { $count } en el mazo.
shop-test-bot = Probar contra un robot
shop-sample = Mano de prueba
shop-sample-draw = Robar una
shop-sample-again = Repartir otra vez
shop-balance = Prueba de equilibrio
shop-balance-running = Unos robots están jugando tu mazo contra cada mazo de iniciación. Tarda unos segundos.
shop-balance-done = La prueba ha terminado.
shop-balance-again = Repetir
shop-balance-against = Contra { $deck }
shop-balance-wins = gana el { $percent } %
shop-balance-range = Probablemente entre el { $low } y el { $high } %. Una partida dura unos { $turns } turnos.
shop-balance-even = Ninguna carta destaca en tan pocas partidas.
shop-balance-method = Según { $games } partidas entre robots de nivel normal. Cada margen es un intervalo del 95 %.
shop-verdict-strong = Ganas mucho más a menudo tras robar { $cards }.
shop-verdict-weak = Ganas menos a menudo tras robar { $cards }.
shop-verdict-unplayed = Los robots nunca jugaron { $cards }.
shop-share = Compartir este mazo
shop-share-how = Quien abra este enlace puede llevarse una copia. Solo tú puedes cambiar tu mazo.
shop-shared-text = Han compartido este mazo contigo. Tu copia la puedes cambiar.
shop-take-copy = Llevarme una copia
shop-copy-text = Copiar como texto
shop-save-text = Guardar como archivo de texto
shop-print-deck = Imprimir este mazo
shop-duplicate = Hacer una copia

## Importing a list

shop-import = Importar una lista
shop-import-paste = Pega una lista de mazo
shop-import-example = 3 Elfo, 2 Sirena, 1 Guarida del dragón
shop-import-file = O abrir un archivo
shop-import-kinds = Texto, CSV, XLSX, ODS o .cod de Cockatrice, en español, inglés o francés.
shop-import-tally =
    { $count ->
        [one] { $count } carta leída.
       *[other] { $count } cartas leídas.
    }{ $open ->
        [0] {""}
        [one] {" "}Una línea espera tu respuesta.
       *[other] {" "}{ $open } líneas esperan tu respuesta.
    }
shop-import-keep = Guardar este mazo
shop-leave-out = Dejarla fuera
shop-make-this-card = Crear esta carta

## In the lobby

shop-kit-change = Cambiar de mazo
shop-kit-confirm = Confirmar mazo
shop-kit-unconfirmed = { $count } cartas, sin confirmar
shop-pick = Elige un mazo
shop-pick-use = Usar este mazo
shop-pick-paste = Pegar una lista o abrir un archivo
shop-pick-build = Construir un mazo
shop-pick-lays-set = También pone la colección «{ $set }» en esta mesa.
shop-pick-needs-set = Hecho con la colección «{ $set }». Solo el anfitrión puede poner una colección en la mesa: envíale el enlace de este mazo.
shop-extras-make-set = Jugar con tus propias cartas
shop-extras-make-pack = Añadir tus fotos o dibujos
shop-extras-pack = Tus propias imágenes
shop-extras-no-pack = Ninguna
shop-extras-foreign = { $name }, como está en la mesa
shop-extras-set-used = Esta mesa usa la colección «{ $name }».
shop-extras-pack-used =
    Esta mesa añade { $count ->
        [one] una imagen
       *[other] { $count } imágenes
    } de «{ $name }».
shop-extras-read =
    Leer { $count ->
        [one] su carta
       *[other] sus { $count } cartas
    }
shop-extras-set-about = Estas cartas son nuevas o están cambiadas en esta mesa. Los dos jugadores pueden usarlas.
