## Who is asking

refusal-no-such-table = No hay ninguna mesa con ese código. Revisa las letras o vuelve a pedir el enlace.
refusal-token-missing = Hace falta un token y no se ha enviado ninguno.
refusal-token-wrong = Este token no es de nadie en esta mesa. Puede que su sitio se haya cedido.
refusal-not-host = Solo puede hacerlo quien dirige la mesa.
refusal-no-seat = Solo puede hacerlo quien tiene sitio en la mesa.
refusal-not-your-kit = Cada persona elige lo suyo. Quien dirige la mesa solo elige por los robots.
refusal-claim-used = Este enlace ya no sirve: se ha usado o la persona ha vuelto.
refusal-shelf-key = Hace falta la clave de un estante y no se ha enviado ninguna válida.
refusal-other-site = Una página de otro sitio no puede conectarse a este servidor.

## The table

refusal-already-started = La partida ya ha empezado.
refusal-not-started = La partida aún no ha empezado.
refusal-round-not-over = Esa partida aún no ha terminado.
refusal-other-game = Esta mesa está preparada para otro juego.
refusal-too-few-seats = Este juego necesita al menos { $needed } jugadores y la mesa tiene { $seated }. Invita a alguien o añade un robot.
refusal-seats-full = Los { $limit } sitios están ocupados.
refusal-seats-changed = Los sitios han cambiado mientras tanto. Inténtalo de nuevo.
refusal-not-a-guest = Solo puede cambiar de sitio una persona que haya dado su nombre.
refusal-table-crowded = Esta mesa ya tiene { $limit } personas y no caben más.
refusal-no-such-person = Esa persona ya no está en esta mesa.
refusal-not-away = Solo se puede hacer con una persona ausente.
refusal-unknown-level = No hay ningún nivel de robot llamado «{ $level }». Este juego tiene { $known }.
refusal-name-or-bot = Envía un nombre, o bien el nivel de un robot y, si quieres, su mazo.
refusal-name-empty = Un nombre necesita al menos una letra.
refusal-name-too-long = Un nombre puede tener hasta { $limit } caracteres.
refusal-name-unprintable = Ese nombre tiene un carácter que no se puede mostrar.
refusal-text-too-long = Ninguna jugada admite un texto de más de { $limit } caracteres.
refusal-table-storage-full = Esta mesa ha guardado { $megabytes } MB de partidas, que es su parte del servidor. Abre una mesa nueva para seguir jugando.
refusal-round-too-long = Esta partida ha llegado a { $limit } jugadas. Quien dirige la mesa puede terminarla y empezar otra.
refusal-id-reused = Este identificador ya se usó para otra jugada.

## Shelves

refusal-shelf-full = Tu estante está lleno: caben hasta { $items } cosas y { $megabytes } MB. Borra algo primero.
refusal-shelves-full = A este servidor no le queda espacio para mazos e imágenes. Quien lo administra puede subir el límite.
refusal-shelf-item-changed = Esto se ha cambiado mientras tanto en otro dispositivo. Ábrelo de nuevo.
refusal-shelf-id = En un estante, un identificador necesita de 1 a { $limit } caracteres imprimibles.

## The request

refusal-no-such-route = No hay nada en esta dirección.
refusal-wrong-method = Esta dirección no admite ese método HTTP.
refusal-bad-request = La petición tiene un error en «{ $field }»: { $cause }.
refusal-not-json = El cuerpo no es JSON válido: { $cause }.
refusal-too-deep = El JSON tiene más de { $limit } niveles de anidamiento.
refusal-too-large = Es demasiado grande. El límite aquí es de { $kilobytes } kB.
refusal-body-stalled = La petición dejó de llegar antes de terminar.
refusal-qr-too-long = Aquí un código QR admite hasta { $limit } bytes.

## The server

refusal-too-fast = Demasiadas peticiones a la vez. Inténtalo de nuevo en { $seconds } s.
refusal-too-many-guesses = Demasiados códigos de mesa incorrectos. Inténtalo de nuevo en { $seconds } s.
refusal-too-many-new-tables = Demasiadas mesas nuevas a la vez. Inténtalo de nuevo en { $seconds } s.
refusal-too-many-tables = Este servidor ya tiene todas las mesas que admite. Inténtalo de nuevo en { $seconds } s.
refusal-too-many-sockets = Hay demasiadas conexiones abiertas. Inténtalo de nuevo en { $seconds } s.
refusal-storage-damaged = La base de datos del servidor está dañada. Quien lo aloja debe restaurar una copia de seguridad: la terminal del servidor explica cómo.
refusal-storage-away = El servidor no puede guardar ahora: quizá tenga el disco lleno o su base de datos no responda. La partida seguirá en cuanto pueda.
refusal-work-failed = El servidor no ha podido terminarlo. Puede que le falte memoria.
refusal-server-fault = Algo ha fallado en el servidor. Si se repite, quien dirige la mesa puede terminar esta partida y empezar otra.
refusal-page-not-built = La página no se ha compilado. Ejecuta «make page».
