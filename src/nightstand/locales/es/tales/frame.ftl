### What joins a plot to the row. $helper has its article, and never starts a sentence.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### $helper never follows “a” or “de”, which would contract.

tale-opening-1 = Érase una vez que { $everyone } estaban a punto de irse a la cama.
tale-opening-2 = Una noche, { $everyone } ya tenían los dientes limpios y el pijama puesto.
tale-opening-3 = Al ponerse el sol, { $everyone } buscaban sus zapatillas.
tale-opening-4 = En una casita al final del camino vivían { $everyone }, y era la hora de dormir.
tale-opening-5 = No hace mucho y no muy lejos, { $everyone } estaban abriendo la cama.
tale-opening-6 = Una noche igual que esta, { $everyone } acababan de salir del baño.
tale-opening-7 = Con los juguetes ya recogidos, a { $everyone } solo les faltaba apagar la luz.
tale-opening-8 = Cuando salió la primera estrella, { $everyone } ya iban por la mitad de la escalera.
tale-opening-9 = Después de cenar, { $everyone } ya se habían bebido el último vaso de agua.
tale-opening-10 = Había una vez una noche muy tranquila, con { $everyone } dentro.

tale-dedication-1 = Este cuento es para { $child }, y lleva todo el día esperando.
tale-dedication-2 = Acurrúcate, { $child }, y escucha.
tale-dedication-3 = ¿Estás a gusto, { $child }?
tale-dedication-4 = Aquí va uno que la luna guardó para { $child }.
tale-dedication-5 = Acércate, { $child }, que este empieza muy bajito.
tale-dedication-6 = En el fondo de la bolsa había un cuento con el nombre de { $child }.
tale-dedication-7 = Abre las orejas, { $child }, y deja descansar los pies.
tale-dedication-8 = Esta noche vienes tú también, { $child }, así, en pijama.

tale-gift-1 = Antes de despedirse, { $helper } les regaló { $thing }.
tale-gift-2 = «Esto puede venir bien», dijo { $helper }, y les dio { $thing }.
tale-gift-3 = Al saber adónde iban, { $helper } fue a buscarles { $thing }.
tale-gift-4 = Para agradecer la visita, { $helper } les entregó { $thing }.
tale-gift-5 =
    { $group ->
        [feminine] Resultó que { $helper } tenía { $thing } de sobra para ellas.
       *[masculine] Resultó que { $helper } tenía { $thing } de sobra para ellos.
    }
tale-gift-6 =
    { $group ->
        [feminine] Ya se iban cuando { $helper } las llamó para darles { $thing }.
       *[masculine] Ya se iban cuando { $helper } los llamó para darles { $thing }.
    }
tale-gift-7 = Después de pensarlo mucho, { $helper } decidió regalarles { $thing }.
tale-gift-8 = «De noche no se sale sin esto», dijo { $helper }, y les confió { $thing }.

tale-find-1 = Un momento después, { $hero } encontró { $thing }.
tale-find-2 = Justo después, { $hero } por poco se sienta encima de { $thing }.
tale-find-3 = Un poco más allá había { $thing }, con una etiqueta que decía llévame.
tale-find-4 = Entonces un rayo de luna les señaló algo, y era { $thing }.
tale-find-5 = Por el camino recogieron { $thing } que no parecía tener dueño.
tale-find-6 = Debajo de una hoja grande descubrieron { $thing }.
tale-find-7 = ¿Y qué apareció después, sino { $thing }?
tale-find-8 = La noche les había dejado un regalo, { $thing }.

tale-thanks-1 = Qué suerte que { $helper } se hubiera cruzado en su camino.
tale-thanks-2 = Así que { $helper } sabía muy bien lo que iban a necesitar.
tale-thanks-3 = Le encargaron a la brisa un gracias muy grande para { $helper }.
tale-thanks-4 = Al día siguiente, { $helper } se enteraría de todo.
tale-thanks-5 = En algún lugar, allá atrás, { $helper } sonrió.
tale-thanks-6 = Nunca lo habrían conseguido sin { $helper }.
tale-thanks-7 = Estuvieron de acuerdo en que { $helper } tenía un corazón de oro.
tale-thanks-8 = Susurraron tres hurras por { $helper }.

tale-homeward-1 = Ya era hora de volver a casa.
tale-homeward-2 = Luego emprendieron la vuelta, más despacio que a la ida.
tale-homeward-3 = Ya eran bastantes aventuras para una noche.
tale-homeward-4 = De pronto se acordaron de lo blanditas que eran sus camas.
tale-homeward-5 = Solo quedaba regresar, sin ninguna prisa.
tale-homeward-6 = Los pies se sabían el camino de vuelta, y solo hubo que seguirlos.
tale-homeward-7 =
    { $group ->
        [feminine] A lo lejos las esperaba la puerta de casa.
       *[masculine] A lo lejos los esperaba la puerta de casa.
    }
tale-homeward-8 = Y así, pata con pata, tomaron el camino más tranquilo hacia casa.

tale-hush-1 = Los pasos se hicieron más cortos, y las voces más suaves.
tale-hush-2 = Hasta la hierba había dejado de susurrar.
tale-hush-3 = Nadie decía nada, y no hacía falta.
tale-hush-4 = La noche lo cubría todo, como un edredón enorme.
tale-hush-5 = Los párpados les pesaban como ciruelas.
tale-hush-6 = Tomaban aire despacio, y lo soltaban más despacio aún.
tale-hush-7 = Uno a uno, los ruiditos se fueron durmiendo.
tale-hush-8 = El aire estaba tibio y quieto, y ya olía a casa.
tale-hush-9 = Un bostezo fue pasando de boca en boca.
tale-hush-10 = Allá arriba, las estrellas bajaron un poco la luz.
tale-hush-11 = Había tanto silencio que se oía llegar el rocío.
tale-hush-12 = El mundo entero iba frenando, como una peonza.
tale-hush-13 = En cada nido y en cada madriguera, alguien se acurrucaba.
tale-hush-14 = El sueño caminaba justo detrás, en calcetines.

tale-aside-1 = { $friend } preguntó si faltaba mucho, y { $hero } dijo que casi casi nada.
tale-aside-2 = Luego { $hero } paró a sacarse una piedra de la zapatilla, y resultó ser una pasa.
tale-aside-3 = Avanzaron un rato a pasos de gigante, y otro rato a pasos de hormiga.
tale-aside-4 = { $friend } se puso a contar estrellas, se perdió en la séptima y tuvo que volver a empezar.
tale-aside-5 = La luna iba también, medio escondida detrás de los árboles.
tale-aside-6 = Sonaron unas tripas, y nadie quiso decir de quién eran.
tale-aside-7 = { $hero } se inventó una canción de caminar, que solo tenía una palabra, y era pom.
tale-aside-8 = Donde el camino se partía en dos, soplaron un diente de león y siguieron sus semillas.
tale-aside-9 = { $friend } encontró un palo del tamaño exacto, y no hay nada mejor que eso.
tale-aside-10 = Jugaron al veo veo, pero todo empezaba por O, de oscuro.
tale-aside-11 = Bajó una hoja dando vueltas, y { $hero } la llevó de sombrero un buen trecho.
tale-aside-12 = { $hero } llevó a { $friend } a caballito, y luego cambiaron, para que fuera justo.
tale-aside-13 = Se pararon a escuchar, y oyeron un sapo, una hoja y su propio corazón.
tale-aside-14 = Pasó una estrella fugaz, y { $friend } pidió tortitas para desayunar.
tale-aside-15 = { $hero } notó que llevaba el pijama mal abrochado, y decidió que así quedaba mejor.
tale-aside-16 = Caminaron un poco hacia atrás, para ver por dónde habían venido.

tale-goodnight = Buenas noches, { $everyone }, buenas noches, noche, y buenas noches a ti.
tale-goodnight-child = Buenas noches, { $everyone }, buenas noches, noche, y buenas noches, { $child }.
tale-together = { $first } { $second }
