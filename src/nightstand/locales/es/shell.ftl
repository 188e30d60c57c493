## Anywhere

app-home = Inicio
app-reload = Recargar
app-broken-title = Un mal sueño
app-lost-title = Aquí solo hay búhos
app-lost = Esta dirección no lleva a ningún sitio. Quizá falte un trozo del enlace.
settings-title = Idioma y sonido
settings-language = Idioma
settings-sound = Sonido

## Home

home-title = Nightstand
home-tagline = Tres juegos de ensueño, una mesa
home-code = Código de la mesa
home-code-empty = Escribe el código que aparece en la pantalla del anfitrión.
home-join = Entrar
home-try = Probar ya
home-try-game = Probar ya: { $title }
home-default-name = Marmota
home-unfinished = Vuelve a tu mesa
home-unfinished-more = Ver { $count } más
home-unfinished-away = El servidor no responde. Tus sitios se conservan, y la lista lo sigue intentando.
home-unfinished-today = Hoy, { $time }
home-unfinished-lobby = Sin empezar
home-unfinished-moves =
    { $moves ->
        [0] Recién empezada
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
home-unfinished-dismiss = Ocultar la mesa { $code }
home-unfinished-undo = Volver a mostrar la mesa { $code }
home-workshop = Abrir el taller
home-workshop-hint = Crea tus propias cartas, añade las imágenes de la familia o imprime un juego.
home-credits = Nightstand { $version } no es oficial. Los juegos son de Prothière y Droit, de K. Weikel, y de Barc y Renou. Las imágenes se componen a partir de Noto Emoji (Apache 2.0) y de game-icons.net, de Lorc, Delapouite y otros (CC BY 3.0).

## A game's box

box-blurb-story = Inventad una historia y luego recordadla.
box-blurb-duel = Un duelo de cartas: monstruos, trucos y trampas.
box-blurb-bedtime = Busca en la bolsa, ¡y a la cama! Desde los 3 años.
box-about-story = Dos minutos para contar entre todos una historia disparatada, imagen a imagen. Luego las cartas se dan la vuelta: ¿cuánto recordáis?
box-about-duel = Los sueños se enfrentan a las pesadillas. Invoca Monstruos, equípalos, tiende Trampas y acierta tres golpes antes que tu rival.
box-about-bedtime = Unos animalitos buscan a tientas su pijama, sus zapatillas y su cepillo de dientes. Todo lo demás que sale de la bolsa será el cuento de esta noche.
box-length-story = 10 min
box-length-duel = 15 min
box-length-bedtime = 10 min
box-players = { $max } jugadores
box-players-range = De { $min } a { $max } jugadores
box-way-here = Jugar en este dispositivo
box-way-hint-here = Luego invita a amigos, compártelo o añade robots.
box-way-tv = Usar esta pantalla como tele
box-way-hint-tv = Muestra la mesa, y cada cual juega en su móvil.
box-page-tutorial = Primer duelo
box-page-decks = Mazos
box-page-cards = Las cartas
box-page-replay = Repeticiones
howto-title = Cómo se juega
howto-previous = Anterior
howto-next = Siguiente
howto-done = Entendido
howto-step = Paso { $step } de { $steps }

## Joining

join-table = Mesa { $code }
join-name = Tu nombre
join-name-empty = Escribe primero un nombre.
join-name-taken = { $name } ya está en esta mesa. Añade una inicial o elige un apodo.
join-name-taken-away = { $name } ya está en esta mesa. Si eres tú, pide al anfitrión que traslade tu sitio a este dispositivo. Si no, añade una inicial.
join-sit = Sentarme
join-watch = Mirar
join-present =
    { $count ->
        [one] { $names } ya está aquí.
       *[other] { $names } ya están aquí.
    }
join-late = La partida ha empezado. Puedes mirar, y jugar en la siguiente.
join-full = Todos los sitios están ocupados. Puedes mirar hasta que quede uno libre.
join-displaced = Este dispositivo ya no tiene su sitio: el anfitrión lo ha trasladado o quitado.
claim-failed = Ese enlace no ha funcionado
claim-go-on = Ir a la mesa
invite-title = Invitar
invite-scan = Escanea o escribe el código
invite-code = Código de la mesa: { $letters }
invite-qr = Código QR del enlace de esta mesa
invite-copy = Copiar enlace
invite-other-address = ¿Los teléfonos no se conectan? Prueba otra dirección
invite-wifi-only = El enlace solo funciona en esta wifi.

## The lobby

lobby-people = Jugadores
lobby-seats = { $taken } de { $seats }
lobby-game = Juego
lobby-tv-empty = Aún no hay nadie. El primer móvil que entre tendrá los controles del anfitrión.
lobby-empty-seat = Sitio libre
lobby-sit-down = Ocupar un sitio
lobby-add-bot = Añadir un robot
lobby-add-person = Añadir a alguien en este dispositivo
lobby-add = Añadir
lobby-their-name = Su nombre
lobby-share-secret = Os pasaréis el dispositivo entre turnos. Cada mano queda oculta hasta que lo tenga la persona a quien le toca.
lobby-share-open = Jugaréis todos en esta pantalla, sin ocultaros nada.
lobby-youngest = ¿Quién es más peque?
lobby-youngest-hint = Empieza quien tenga menos años.
lobby-needs-players =
    { $count ->
        [one] Falta un jugador.
       *[other] Faltan { $count } jugadores.
    }
lobby-needs-kits =
    { $count ->
        [one] { $names } aún tiene que confirmar un mazo.
       *[other] { $names } aún tienen que confirmar un mazo.
    }
lobby-ready = ¿Ya estáis todos?
lobby-waits-for = Esperando a que { $names } empiece la partida.
lobby-waits-for-host = Esperando a que el anfitrión empiece la partida.
lobby-start = Empezar

## People

tag-you = Tú
tag-this-device = En este dispositivo
tag-host = Dirige la mesa
tag-watching = Mirando
tag-queue = { $place ->
    [1] Juega después
   *[other] N.º { $place } en la cola
}
seating-take-seat = Ocupar un sitio
seating-join-queue = Hacer cola para jugar
seating-leave-queue = Solo mirar
seating-step-back = Dejar el sitio y mirar
seating-swap = Cambiar por { $name }
seating-winner-stays = Quien gana se queda
    .hint = Quien pierde deja su sitio a la primera persona de la cola.
tag-away = Ausente
tag-stand-in = Un robot juega en su lugar
table-someone = Alguien
table-bot = Robot
table-level-random = Robot al azar
table-level-easy = Robot fácil
table-level-normal = Robot normal
table-level-hard = Robot difícil
table-level-expert = Robot experto
table-bot-name-0 = Polilla
table-bot-name-1 = Cojín
table-bot-name-2 = Cometa
table-bot-name-3 = Galleta
table-bot-name-4 = Luciérnaga
table-bot-name-5 = Pantufla
table-bot-name-6 = Cacao
table-bot-name-7 = Chispa
table-bot-name-8 = Lirón
table-bot-name-9 = Botón
table-bot-name-10 = Pluma
table-bot-name-11 = Bostezo
person-options = Opciones de { $name }
person-name = Nombre
person-rename = Cambiar el nombre
person-seat = Sitio { $seat } de { $seats }
person-earlier = Antes
person-later = Después
person-moved = { $name } tiene ahora el sitio { $seat }.
person-remove = Quitar de la mesa
person-leave = Dejar la mesa
person-leave-title = ¿Te vas a mitad de partida, { $name }?
person-leave-text = Un robot jugará en tu sitio hasta el final, y no podrás recuperarlo.
person-away-text = Su sitio está guardado: { $name } vuelve en cuanto despierte su dispositivo.
person-skip = Saltar su turno
person-give-to-bot = Que juegue un robot mientras tanto
person-hand-over = Pasar el sitio a otro dispositivo
person-hand-over-text = { $name } debe abrir esto en el nuevo dispositivo. Sirve una sola vez, y el anterior pierde el sitio.
person-hand-over-qr = Código QR para ocupar el sitio de { $name }

## At the table

table-missing-title = Esa mesa no existe
table-missing = Ninguna mesa tiene el código { $code }. Revísalo o pide otro al anfitrión.
table-offline = Conexión perdida. Reconectando…
table-online = Conexión recuperada.
table-delayed = { $cause } Tu jugada está guardada y se enviará sola.
table-joined = Ha llegado { $name }.
table-is-away = { $name } está ausente
table-is-back = { $name } ha vuelto
table-host-away = El anfitrión no está. Si no vuelve, { $name } tendrá sus controles en { $minutes } min como mucho.
table-host-away-you = El anfitrión no está. Si no vuelve, tendrás sus controles en { $minutes } min como mucho.
table-news-handed-over = El sitio de { $name } ha pasado a otro dispositivo.
table-news-given-to-bot = Un robot juega por { $name } hasta que vuelva.
table-news-left = { $name } ha dejado la mesa.
table-news-hosts = { $name } tiene ahora los controles del anfitrión.
table-news-ended = El anfitrión ha terminado la partida.
table-news-kit-reset = Lo que eligió { $name } ya no vale en esta mesa, y se ha restablecido.
play-watching = Estás mirando
pass-title = Pasa el dispositivo a { $name }
pass-text = Los demás, sin mirar.
pass-show = Soy { $name }
menu-title = Menú
menu-full-screen = Pantalla completa
menu-again = Volver a la sala
menu-end = Terminar la partida
menu-end-title = ¿Terminar la partida para todos?
menu-end-text = No gana nadie, y todos volvéis a la sala.
