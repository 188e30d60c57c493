refusal-deck-refused =
    No se puede jugar con este mazo. { $more ->
        [0] { $first }
        [one] { $first } Hay un problema más.
       *[other] { $first } Hay { $more } problemas más.
    }
refusal-list-file-unopened = No se puede abrir el archivo { $file }: { $cause }.
refusal-list-too-large = Este archivo es demasiado grande: una lista de cartas puede ocupar 1 MB como mucho.
refusal-list-is-empty = Esta lista está vacía. Escribe una carta por línea, por ejemplo «3 Elfo».
refusal-list-is-picture = Esto es una imagen, no una lista de cartas. Escribe o pega la lista como texto.
refusal-list-is-document = Esto es un PDF o un documento de un procesador de textos. Copia la lista y pégala, o guárdala como texto sin formato.
refusal-list-is-other-workbook = No se puede leer este tipo de hoja de cálculo o de archivo comprimido. Guárdalo como XLSX o CSV, sin contraseña.
refusal-list-is-binary = Este archivo no es texto, así que no es una lista de cartas. Se admiten archivos de texto, CSV, TSV, XLSX, XLS, ODS y .cod.
refusal-list-workbook-damaged = Esta hoja de cálculo está dañada. Ábrela y vuelve a guardarla como XLSX o CSV.
refusal-list-workbook-too-large = Esta hoja de cálculo es demasiado grande al descomprimirla. Copia solo las cartas a una nueva o guárdalas como CSV.
refusal-list-too-long = Es demasiado largo para ser una lista de mazo, que puede tener como mucho { $lines } líneas y { $words } palabras.
refusal-list-line-too-long = Esto no es una lista de mazo: la línea { $line } tiene más de { $limit } caracteres.
refusal-list-too-much-else = Aquí hay demasiadas cosas que no son nombres de cartas ni cantidades. Copia solo las cartas y sus cantidades a una lista nueva.
refusal-list-too-deep = Esto no es una lista de mazo: tiene demasiados elementos, o demasiados unos dentro de otros.
refusal-list-has-no-cards = Esto no es una lista de mazo: no nombra ninguna carta. Empieza por «{ $text }». Escribe una carta por línea, por ejemplo «3 Elfo».
refusal-list-xml-entities = Este archivo XML define entidades o apunta a otros archivos, algo que una lista de mazo nunca necesita. Vuelve a guardarlo desde tu programa.
refusal-list-xml-damaged = El XML está mal formado en la línea { $line }. Vuelve a guardarlo desde tu programa o pega la lista como texto.
refusal-list-count-column-unclear = Línea { $line }: no está claro qué columna tiene las cantidades: { $columns }. Llama a esa columna «Cantidad».
refusal-list-broken-character = Este archivo contiene { $code }, que es solo la mitad de un carácter. Quítalo o vuelve a guardar el archivo.
list-sheet-hidden = La hoja «{ $sheet }» se ha dejado fuera porque está oculta.

decklist-at-line = Línea { $line }: { $what }
decklist-or = { $first } o { $second }
decklist-comma = { $first }, { $second }

decklist-unknown-card = «{ $text }» no es ninguna carta. ¿Querías decir { $nearest }?
decklist-no-such-card = «{ $text }» no es el nombre de ninguna carta.
decklist-pick-any = Elegir otra carta
decklist-copies = Copias
decklist-make-elsewhere = Solo el anfitrión puede añadir una carta, a una colección de su propio estante.
decklist-card-gone = «{ $card }» no está en la colección de este mazo. Elige la colección que la tiene o déjala fuera.
decklist-bad-count = La cantidad de «{ $text }» no está clara. Escribe un solo número entero, por ejemplo 2.
decklist-corrected = «{ $text }» se ha leído como { $card }.
decklist-or-other = «{ $text }» se ha leído como { $card }. Si querías decir { $other }, escríbelo así.
decklist-one-copy = «{ $text }» no tiene cantidad, así que se ha contado una copia.
decklist-no-copies = «{ $text }» se ha dejado fuera, porque su cantidad es 0.
decklist-sideboard-left-out = «{ $text }» se ha dejado fuera, porque este juego no tiene banquillo.
decklist-maybe-sideboard = Las cartas a partir de «{ $text }» están aparte, como un banquillo. Se han dejado en el mazo: quítalas si lo son.
decklist-sheet-left-out = La hoja «{ $sheet }» se ha dejado fuera. El mazo se lee de la primera hoja que tiene cartas.
decklist-read-as-title = «{ $text }» se ha leído como el título del mazo, no como una carta.
decklist-read-as-heading = «{ $text }» se ha leído como un encabezado, no como una carta.
decklist-read-as-remark = «{ $text }» se ha leído como un comentario sobre { $card }. Si es una carta, ponla en su propia línea.
decklist-total-differs = La lista dice que el total es { $stated }, pero sus líneas suman { $read }.

decklist-too-many-copies = Un mazo puede tener como mucho { $limit } cartas con el mismo nombre. Este tiene { $count } de { $card }.
decklist-token = { $card } no puede ir en un mazo: solo otra carta o regla la pone en juego.
decklist-too-many-cards = Un mazo puede tener como mucho { $limit } cartas. Este tiene { $count }.
decklist-too-few-cards = Un mazo necesita al menos { $limit } cartas. Este tiene { $count }.
decklist-under-house-minimum = La regla de la casa de esta mesa pide al menos { $limit } cartas. Este mazo tiene { $count }.
decklist-limit-dreamweaver = Un mazo puede tener como mucho { $limit } cartas de Tejesueños. Este tiene { $count }.
decklist-limit-human = Un mazo puede tener como mucho { $limit } Humanos. Este tiene { $count }.
decklist-limit-shadow = Un mazo puede tener como mucho { $limit } Sombras. Este tiene { $count }.
decklist-no-basic-monster = Un mazo necesita al menos un Monstruo que se pueda colocar sin base.

decklist-advice-no-base = { $card } no se puede jugar sin { $base }. Añade esa carta al mazo.
decklist-advice-no-trick = { $card } no se puede jugar sin el Truco { $trick }. Añádelo al mazo.
decklist-advice-no-result = Ninguna carta de este mazo se juega con { $card }, así que se quedará en tu mano.
decklist-advice-small = Con { $count } cartas el mazo puede agotarse, y entonces cada robo que falte es un golpe directo. La mayoría de los mazos tiene { $usual } o más.
decklist-advice-few-monsters = Hay pocos Monstruos sin base: { $count } de { $total } cartas, así que el { $percent } % de las manos iniciales se vuelve a robar. Procura que sea una carta de cada tres.

decklist-kind-monster = Monstruos
decklist-kind-dreamweaver = Tejesueños
decklist-kind-human = Humanos
decklist-kind-shadow = Sombras
decklist-kind-equip = Equipos
decklist-kind-field = Campos
decklist-kind-trick = Trucos
decklist-kind-trap = Trampas
