refusal-not-on-shelf = Eso ya no está en el estante.
refusal-deck-link = Este enlace no lleva a ningún mazo. Puede que se haya borrado o que el enlace esté incompleto.
refusal-pack-full = Un álbum admite como mucho { $limit } imágenes. Empieza otro.
refusal-picture-too-many-pixels = Esta imagen tiene más de { $limit } megapíxeles. Envía una copia más pequeña o una captura de pantalla.
refusal-picture-heic = Esta foto está en HEIC, pero está dañada o es de un tipo que aquí no se puede leer. Envíala otra vez, o guárdala antes como JPEG.
refusal-picture-unknown = Aquí no se puede leer esto como imagen. Guárdala como JPEG, HEIC, PNG, WebP, AVIF, GIF o BMP.
refusal-picture-damaged = Esta imagen está dañada o incompleta. Vuelve a guardarla e inténtalo otra vez.
refusal-print-card-count = Elige un mazo de 1 a { $limit } cartas para imprimir.
refusal-picture-too-large = Esta imagen ocupa más de 25 MB. Envía una copia más pequeña o una captura de pantalla.
refusal-shelves-address-full = Los estantes llenados desde tu red suman { $megabytes } MB, que es su parte de este servidor. Borra algo primero.
refusal-shelf-name-changed = Otro aparato acaba de llamar a esto «{ $name }». Para poner tu nombre en su lugar, guárdalo otra vez.

shelf-picture-kept = «{ $card }» conserva su imagen, porque el archivo no trae ninguna que esté en este servidor. Puedes quitarla en el editor.
shelf-picture-lost = La imagen de «{ $card }» no está en este servidor, así que la carta no tiene ninguna. Puedes añadir una en el editor.
shelf-copied-from = de { $owner }
shelf-a-friend = otra persona

shop-shelf-about = Tus mazos, cartas e imágenes se guardan en el ordenador que ejecuta Nightstand, en un estante que solo pueden abrir este aparato y el anfitrión de ese ordenador.
shop-shelf-move = Abrir en otro aparato
shop-shelf-move-how = Escanea esto con tu otro aparato. Quien tenga este código puede cambiar o borrar todo lo que hay en tu estante, así que no lo compartas.
shop-shelf-contents =
    Este estante tiene { $decks ->
        [one] { $decks } mazo
       *[other] { $decks } mazos
    }, { $sets ->
        [one] { $sets } colección de cartas
       *[other] { $sets } colecciones de cartas
    } y { $packs ->
        [one] { $packs } álbum
       *[other] { $packs } álbumes
    }.
shop-shelf-earlier = Estantes que tuvo este aparato
shop-shelf-go-back = Volver a este estante
shop-shelf-take-title = ¿Abrir este estante aquí?
shop-shelf-take = Usarlo en este aparato
shop-shelf-take-keeps = Este aparato ya tiene su estante, que no se borra. Puedes volver a él en «{ shop-shelf-move }».
shop-shelf-cut-short = Este enlace está incompleto. Vuelve a escanear el código.
shop-shelf-not-kept = Este navegador no guarda nada de Nightstand, así que olvidará tu estante al cerrar o recargar la página. Guarda el enlace del estante.
shop-shelf-link = El enlace de tu estante
shop-shelf-link-how = Guarda este enlace y ábrelo para volver a tu trabajo. Quien lo tenga puede cambiar o borrar todo lo que hay en tu estante.

shop-deck-kept-apart = Otro aparato cambió la misma parte de este mazo, así que tu versión se guarda como «{ $name }».
shop-card-kept-apart = Otro aparato cambió la misma parte de esta carta, así que tu versión se guarda como «{ $name }».
shop-card-picture-lost = La imagen que elegiste se ha borrado mientras tanto. Añádela otra vez.
shop-name-both = Otro aparato también le puso nombre, así que lleva los dos.
shop-draft = Aún sin guardar
shop-draft-unnamed = Una carta a medio hacer
shop-draft-restored = Aquí están los cambios que no habías guardado.
shop-held-in =
    { $count ->
        [one] No se podrá jugar con este mazo hasta que lo arregles: { $decks }.
       *[other] No se podrá jugar con estos mazos hasta que los arregles: { $decks }.
    }
shop-card-left-out = { $count } × «{ $card }» queda fuera, porque no está en la colección del mazo.
shop-print-missing = Lo que iba a imprimir este enlace no está en el estante de este aparato. Elige otro mazo.
