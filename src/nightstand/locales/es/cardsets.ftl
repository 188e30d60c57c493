refusal-cardset-refused =
    La colección tiene { $count ->
        [one] un error
       *[other] { $count } errores
    }, así que no se ha importado nada.
refusal-cardset-too-many = Una colección puede tener como mucho { $limit } cartas. Divídela en dos.
refusal-cardset-no-cards = Este archivo no contiene cartas. Empieza cada carta con una línea [[card]] o, en una hoja de cálculo, dale a cada una su fila bajo el encabezado.
refusal-cardset-no-header = Esto no es una colección de cartas. Una hoja de cálculo necesita un encabezado como «Nombre, Clase, ATQ, PV», y un archivo de texto una línea [[card]] antes de cada carta.
refusal-cardset-format = Esta colección tiene el formato { $stated } y este Nightstand lee el formato { $known }. Actualiza Nightstand para abrirla.
refusal-cardset-syntax = No se puede leer la línea { $line }: { $text }. Pon las palabras entre "comillas", cierra cada corchete y escribe cada campo una sola vez, como en name = "Gato lunar".
refusal-cardset-card-needed = { $card } nombra esta carta. Cámbiala o bórrala primero.

cardset-at-row = Fila { $row }: { $what }
cardset-mistake = «{ $card }», campo «{ $field }»: { $problem }
cardset-fault-picture = Elige la imagen en el editor de cartas.
cardset-fault-twice = Esta carta aparece dos veces. Quita una o dale un nombre y un id propios.
cardset-fault-name-taken = Otra carta tiene este nombre. Elige otro nombre o cambia esa carta.
cardset-unknown-key = «{ $key }» no significa nada al principio del archivo. Allí solo van format y name, y cada carta empieza con [[card]].
cardset-changes-built-in = Esto cambia la carta incluida { $card }, que conserva todo lo que no se indica aquí.
cardset-first-edition = Esta carta se ha reajustado desde el formato 1, y conserva los valores de ese formato en lo que no se indica aquí. Para partir de la carta actual, indica el formato 2.
cardset-no-atk = Falta este valor, y se ha leído como 0.
cardset-picture-left-out = La imagen se ha dejado fuera. Añádela en el editor de cartas.
cardset-sheet-left-out = La hoja «{ $sheet }» se ha dejado fuera, porque no tiene un encabezado de cartas.
cardset-column-left-out = La columna { $number }, «{ $column }», se ha dejado fuera: no es un campo de carta o está repetida.
cardset-row-left-out = «{ $text }» se ha dejado fuera, porque no es una carta.
cardset-text-not-read = La columna «{ $column }» se ha dejado fuera. El texto de una carta sale de sus habilidades, que puedes elegir en el editor de cartas.
cardset-copied-id = Otra carta tiene este identificador, así que esta se ha tomado como una carta nueva.
cardset-text-differs = Esto no se ha leído: el texto de una carta se escribe a partir de sus habilidades. Para cambiarlo, cambia las columnas de las habilidades o usa el editor de cartas.
cardset-read-as-renamed = Esta fila se ha leído como otro efecto de «{ $card }», la carta de arriba, que ha cambiado de nombre.
cardset-fault-stray-row = Ninguna carta tiene este nombre. Si la fila es otro efecto de «{ $card }», escribe aquí ese nombre. Si es una carta nueva, dale un tipo.
cardset-tags-full = Una carta puede tener como máximo { $limit } etiquetas. Quita una para añadir otra.
