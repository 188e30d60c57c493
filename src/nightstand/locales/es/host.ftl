host-title = Página del anfitrión
host-about = Esta página es solo para ti. Quien tenga su enlace puede abrir o borrar todos los estantes.
host-shelves = Estantes
host-shelves-how = Una familia que ha perdido su estante lo recupera con un enlace nuevo. Sus otros aparatos siguen funcionando.
host-shelves-none = Todavía nadie guarda nada aquí.
host-search = Buscar por nombre o jugador
host-more = Mostrar más
host-shelf-unnamed = Un estante sin nombre
host-shelf-items =
    { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }
host-changed = último cambio: { $date }
host-link = Enlace nuevo
host-link-for = Enlace nuevo para { $name }
host-link-how = Escanea esto con el aparato de la familia. Quien lo tenga puede oír, cambiar o borrar todo lo que hay en el estante.
host-link-here = Abrir en este aparato
host-delete = Borrar { $name }
host-delete-title = ¿Borrar «{ $name }»?
host-delete-text = Sus mazos, fotos, cuentos y grabaciones se borran para todos. No se puede deshacer.
host-deleted = El estante se ha borrado.
host-tables = Mesas en uso
host-tables-none = No se ha usado ninguna mesa en las últimas 12 horas.
host-table-lobby = En espera
host-table-playing = En juego
host-table-over = Terminada
host-watch = Mirar
host-watch-table = Mirar la mesa { $code }
host-backup = Copia de seguridad
host-backup-how = Un solo archivo con todas las mesas y estantes, hecho sin parar el juego. No lo compartas, y guárdalo en otro disco.
host-backup-save = Guardar una copia
refusal-host-key = Esta página solo se abre con el enlace que Nightstand muestra en su terminal. Un enlace dura 30 días. Para tener otro, ejecuta: nightstand host-link
refusal-no-such-shelf = No hay ningún estante { $id }. Puede que se haya borrado.

archive-title = Ponlo a salvo
archive-host = Este estante está en el ordenador que ejecuta Nightstand, y su anfitrión puede abrirlo. Si este aparato olvida el estante, pide un enlace nuevo al anfitrión.
archive-how = Un solo archivo guarda todo el estante, con sus fotos y sus voces. Cualquier Nightstand puede añadirlo a un estante.
archive-export = Guardar el estante en un archivo
archive-import = Añadir el archivo de un estante
archive-file-name = Estante de Nightstand
archive-exporting = Guardando: ya van { $size }
archive-exported = El estante está guardado: { $size }.
archive-checking = Comprobando el archivo
archive-storing = Añadiendo al estante
archive-imported =
    { $count ->
        [0] Todo lo que hay en este archivo ya estaba en el estante.
        [one] Se ha añadido { $count } elemento al estante.
       *[other] Se han añadido { $count } elementos al estante.
    }
archive-kept-both = Si un mazo o una colección de cartas había cambiado desde entonces, se guardan las dos versiones.
archive-unfinished = Solo se ha añadido una parte del archivo. Elígelo otra vez para terminar: nada quedará repetido.
archive-shelf-name = Este es el estante «{ $name }».
archive-shelf-players = Quién juega aquí: { $names }.
archive-shelf-rounds =
    { $count ->
        [one] Guarda { $count } partida.
       *[other] Guarda { $count } partidas.
    }
refusal-archive-unknown = Este no es el archivo de un estante. Elige uno hecho con «{ archive-export }».
refusal-archive-newer = Este archivo viene de una versión más nueva. Actualiza Nightstand para abrirlo.
refusal-archive-unknown-kind = Este archivo contiene algo que este servidor no conoce («{ $kind }»). Actualiza Nightstand para abrirlo.
refusal-archive-cut-short = Este archivo está incompleto. Cópialo otra vez, o vuelve a guardar el estante.
refusal-archive-damaged = Este archivo está dañado, o se cambió después de guardarlo. Usa otra copia.
refusal-archive-bad-record = Este archivo contiene algo que ningún estante pudo guardar ({ $kind } «{ $id }»).
refusal-archive-record-too-large = Un elemento de este archivo pasa de { $megabytes } MB: ningún estante pudo guardarlo.
refusal-archive-too-large = Este archivo es demasiado grande: en este servidor, un estante guarda { $megabytes } MB.
refusal-archive-shelf-changed = El estante cambió mientras se guardaba. Vuelve a guardarlo.
