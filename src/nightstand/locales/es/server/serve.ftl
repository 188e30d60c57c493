serve-address = Nightstand está en { $address }
serve-own-address = En este ordenador: { $address }
serve-scan = Escanea el código con un móvil para jugar.
serve-other-addresses = Si los teléfonos no se conectan, prueba las otras direcciones de este ordenador: { $addresses }
serve-no-network = Los móviles no llegan a esta dirección. Para que lleguen, conéctate a una red wifi y arranca sin --host.
serve-keep-on = Deja este ordenador encendido mientras se juega. Ctrl-C detiene el servidor; todas las mesas se conservan.

backup-written = La copia de seguridad está en { $path }.
backup-restored = La copia de seguridad se ha restaurado.

refusal-port-in-use = El puerto { $port } está ocupado. Puede que Nightstand ya esté en marcha; si no, elige otro con --port.
refusal-cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }.
refusal-setting = { $name } no puede valer «{ $value }»: { $cause }.
refusal-public-url = La URL pública debe ser como https://games.example.org/ o https://example.org/games/.
refusal-database-unopened = No se puede abrir la base de datos { $db }: { $cause }.
refusal-database-damaged = La base de datos { $db } está dañada. No se ha cambiado nada en ella ni se ha sustituido ninguna copia. Detén Nightstand, conserva este archivo y restaura tu última copia de seguridad en uno nuevo: nightstand restore BACKUP --db NEW. Si solo está dañado un índice, el propio archivo dañado sirve como copia.
refusal-database-no-home = La base de datos { $db } está en la carpeta personal de un usuario que no existe en este ordenador.
refusal-database-foreign = { $path } es la base de datos de otro programa. No se ha cambiado nada en ella.
refusal-database-newer = La base de datos viene de una versión más reciente: su esquema es el { $found } y esta versión conoce hasta el { $known }. No se ha cambiado nada en ella. Actualiza Nightstand para usarla.
refusal-database-url = La base de datos debe ser la ruta de un archivo o una URL como postgresql://user:password@host:5432/name. En una contraseña, escribe %40 en vez de @, %2F en vez de / y %25 en vez de %.
refusal-database-extra = PostgreSQL necesita un complemento. Instálalo con: pip install "nightstand[postgres]"
refusal-database-missing = No hay ninguna base de datos de Nightstand en { $db }.
refusal-database-not-empty = La base de datos ya contiene mesas o estantes. Restaura en una nueva.
refusal-backup-exists = { $path } ya existe y no es una copia anterior. Elige otro nombre para no perder nada.
refusal-backup-unwritten = No se puede escribir la copia de seguridad en { $path }: { $cause }.
refusal-backup-unrestored = No se puede restaurar { $path }: { $cause }.
refusal-backup-copy-damaged = La copia nueva no se ha podido leer entera, así que { $path } sigue como estaba. Puede que su disco esté fallando: prueba con otro.
refusal-backup-damaged = { $path } está dañado y no se ha restaurado nada. Usa una copia anterior.
