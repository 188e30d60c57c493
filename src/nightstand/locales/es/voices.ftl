voices-record = Grabar las voces
voices-record-hint = Este aparato graba el cuento para el libro de esta partida. Todas las pantallas lo indican, y solo se guarda en tu estante.
voices-insecure = En esta dirección, los navegadores no dan el micrófono. Se puede grabar en el ordenador que ejecuta Nightstand, con su pantalla como tele, por un túnel HTTPS y en la app de bolsillo.
voices-sign = Grabación
voices-on = { $name } está grabando
voices-on-here = Este aparato está grabando
voices-on-tv = La pantalla del anfitrión está grabando
voices-out-of-reach = La grabadora está fuera de alcance
voices-page-full = Solo se graban los cinco primeros minutos de cada página.
voices-listen = Escuchar
voices-stop = Parar
voices-play-all = Escuchar el cuento
voices-unplayable = No se ha podido reproducir esta grabación. Puede que se haya borrado.
voices-save = Guardar como página web
voices-save-with = Guardar con las voces
voices-manage = Grabación
voices-share = Compartir con quienes estuvieron
voices-share-hint = Podrán oírla en su ejemplar de este libro y guardarla como archivo.
voices-delete = Borrar la grabación
voices-delete-page = Borrar la grabación de esta página
voices-delete-text = Desaparecerá para siempre de todos los libros de este servidor. Los archivos ya guardados la conservan.
voices-delete-yes = Borrar
voices-unsent =
    { $count ->
        [one] Una página grabada sigue esperando en este aparato.
       *[other] { $count } páginas grabadas siguen esperando en este aparato.
    }
voices-bookless =
    { $count ->
        [one] Una grabación no tiene libro, porque su partida no ha terminado.
       *[other] { $count } grabaciones no tienen libro, porque sus partidas no han terminado.
    } Nadie puede oír una grabación sin su libro.
voices-delete-bookless = Borrar las grabaciones sin libro
refusal-microphone-denied = Este navegador no tiene permiso para usar el micrófono. Dáselo en los ajustes del sitio y vuelve a intentarlo.
refusal-microphone-missing = La grabación está apagada: este aparato no tiene micrófono, o lo está usando otra app.
refusal-recorder-taken = Otro aparato ya está grabando esta mesa.
refusal-nothing-to-record = Este juego no tiene ningún cuento que grabar.
refusal-recording-not-sound = Esto no es una grabación hecha con Nightstand, o está dañada.
refusal-recording-too-long = Una página guarda como mucho { $page } minutos de sonido, y un libro { $book } minutos. El resto no se ha guardado.
