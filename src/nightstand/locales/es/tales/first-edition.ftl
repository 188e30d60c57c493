### The composed story.

## Openings

bedtime-opening-cover =
    { $group ->
        [feminine] Una noche, { $everyone } estaban casi listas para dormir, cuando…
       *[masculine] Una noche, { $everyone } estaban casi listos para dormir, cuando…
    }
bedtime-opening-first = Salieron de puntillas, y allí había…
bedtime-opening-1 = Un poco más allá…
bedtime-opening-2 = Entonces { $hero } oyó un ruidito. Era…
bedtime-opening-3 = ¿Y qué crees que pasó después?
bedtime-opening-4 = «¡Mira!», susurró { $hero }…
bedtime-opening-5 = A la vuelta del camino…
bedtime-opening-6 = De pronto, muy despacito…
bedtime-opening-7 = { $hero } le dio la patita a { $friend }, y…
bedtime-opening-8 = A la luz de la luna, vieron…

## Every story

bedtime-tale-once =
    { $group ->
        [feminine] Una noche, { $everyone } estaban casi listas para dormir.
       *[masculine] Una noche, { $everyone } estaban casi listos para dormir.
    }
bedtime-tale-end = Después, { $everyone } volvieron a casa de puntillas, se acurrucaron bajo las mantas y cerraron los ojos. Buenas noches.

## The star who was lost

bedtime-plot-star-title = La estrellita perdida
bedtime-plot-star-start = ¡Toc, toc! En la ventana había una estrellita que se había perdido. «Te llevaremos a casa», dijo { $hero }, y se pusieron en camino.
bedtime-plot-star-friend-1 = «¿Sabes dónde vive nuestra estrellita?», preguntó { $friend }. «Un poco más allá», fue la respuesta.
bedtime-plot-star-friend-2 = La estrellita se asomó al bolsillo de { $friend } y saludó con un destello.
bedtime-plot-star-place-1 = «¿Es esta tu casa?», susurró { $friend }. «Todavía no», dijo la estrellita.
bedtime-plot-star-place-2 = A la estrellita le gustó tanto aquel lugar que brilló un poquito más.
bedtime-plot-star-ride-1 = { $friend } llevó a la estrellita bien abrigada todo el viaje.
bedtime-plot-star-ride-2 = «Yupi», dijo la estrellita, muy bajito.
bedtime-plot-star-end = Por fin vieron en el cielo un hueco con forma de estrella. { $hero } se estiró mucho, mucho, y la estrellita volvió a casa de un salto.

## The lullaby that slipped away

bedtime-plot-lullaby-title = La nana que se escapó
bedtime-plot-lullaby-start = Pero su nana se había escapado por la ventana, y sin ella nadie podía dormir. «Vamos a buscarla», dijo { $hero }.
bedtime-plot-lullaby-friend-1 = «¿Has oído nuestra nana?», preguntó { $friend }. «Se fue por allí», fue la respuesta.
bedtime-plot-lullaby-friend-2 = Justo entonces pasó flotando un trocito de la nana: ea, ea, ea. Ya estaban más cerca.
bedtime-plot-lullaby-place-1 =
    { $group ->
        [feminine] Se quedaron muy quietas, escuchando. A lo lejos, algo tarareaba.
       *[masculine] Se quedaron muy quietos, escuchando. A lo lejos, algo tarareaba.
    }
bedtime-plot-lullaby-place-2 = Allí { $friend } encontró una notita de la nana, todavía tibia.
bedtime-plot-lullaby-ride-1 = La nana iba flotando justo delante: mmm, mmm, mmm.
bedtime-plot-lullaby-ride-2 = «Espéranos, nana», llamó { $friend } con su voz más suave.
bedtime-plot-lullaby-end = Por fin encontraron la nana, hecha un ovillo bajo una hoja. ¡Se había dormido ella sola! { $hero } la levantó con cuidado, y la nana empezó a sonar.

## Goodnight to the world

bedtime-plot-goodnight-title = Buenas noches, mundo
bedtime-plot-goodnight-start = «Un momento», dijo { $hero }. «¡No le hemos dado las buenas noches al mundo!». Así que salieron sin hacer ruido, con una lamparita.
bedtime-plot-goodnight-friend-1 = «Buenas noches», dijo { $friend }. «Buenas noches», respondió una voz soñolienta.
bedtime-plot-goodnight-friend-2 = «Dulces sueños», susurró { $friend }, y siguieron su camino.
bedtime-plot-goodnight-place-1 = Allí también dieron las buenas noches, y todo se quedó un poco más tranquilo.
bedtime-plot-goodnight-place-2 = «Que duermas bien, rincón bonito», dijo { $friend } con un gran bostezo.
bedtime-plot-goodnight-ride-1 = Iban dando las buenas noches a todo lo que veían pasar.
bedtime-plot-goodnight-ride-2 = «Buenas noches, viento. Buenas noches, cielo», cantaba { $friend }.
bedtime-plot-goodnight-end = Ya le habían dado las buenas noches al mundo entero. ¡Solo faltabas tú! «Buenas noches a ti también», susurró { $hero }.

## Gathering a dream

bedtime-plot-dream-title = Un bolsillo lleno de sueños
bedtime-plot-dream-start = Pero ¿con qué iban a soñar? «Vamos a recoger un sueño», dijo { $hero }, y salieron con una funda de almohada vacía.
bedtime-plot-dream-friend-1 = «¿Quieres salir en nuestro sueño?», preguntó { $friend }. La respuesta fue que sí, claro.
bedtime-plot-dream-friend-2 = A { $friend } le dio la risa, y guardaron esa risa para su sueño.
bedtime-plot-dream-place-1 = «Esto tiene que estar en nuestro sueño», dijo { $friend }, y guardó una pizca en la funda.
bedtime-plot-dream-place-2 = Lo miraron todo un buen rato, para poder soñarlo después.
bedtime-plot-dream-ride-1 = Por el camino, { $friend } atrapó un poco de brisa para el sueño.
bedtime-plot-dream-ride-2 = La funda se iba poniendo cada vez más redonda y blandita.
bedtime-plot-dream-end = Por fin la funda estaba llena. { $hero } miró dentro, y allí estaba el sueño más bonito, tan grande que se podía compartir.

## Kisses, faces and cries

bedtime-tale-kiss-1 = Entonces { $hero } se paró a repartir besos. ¡Muac! ¿Das tú un beso también?
bedtime-tale-kiss-2 = La noche parecía muy grande, así que { $hero } lanzó besos a su alrededor. ¡Muac! Así estaba mejor.
bedtime-tale-wave-1 = Entonces { $hero } se paró a saludar con la patita. ¡Hola, hola! ¿Saludas tú también?
bedtime-tale-wave-2 =
    { $group ->
        [feminine] { $friend } se había quedado un poco atrás, así que { $hero } le hizo señas. ¡Hola, hola! Y ya estaban juntas otra vez.
       *[masculine] { $friend } se había quedado un poco atrás, así que { $hero } le hizo señas. ¡Hola, hola! Y ya estaban juntos otra vez.
    }
bedtime-tale-hug-1 = Entonces { $hero } se paró a repartir abrazos. ¡Qué gustito! ¿Das tú un abrazo también?
bedtime-tale-hug-2 = Empezaba a refrescar, así que { $hero } abrió los brazos para un abrazo grande y calentito. Así estaba mejor.
bedtime-tale-clown-1 = Solo por jugar, { $hero } puso una cara muy graciosa, y { $friend } no podía parar de reír. ¿Sabes poner una tú?
bedtime-tale-clown-2 = Una pluma le hizo cosquillas a { $hero } en la nariz. ¡Qué cara puso! Enséñame cómo era.
bedtime-tale-cat = Llegó un gato con sus patitas de terciopelo. «Miau», dijo. ¿Sabes hacer como el gato?
bedtime-tale-chicken = Una gallina gordita se asomó desde su nido. «Co, co, co», dijo. ¿Sabes hacer como la gallina?
bedtime-tale-dog = Un perro simpático se acercó moviendo la cola. «Guau, guau», dijo. ¿Sabes hacer como el perro?

## A family's own pictures

bedtime-tale-own-1 = Entonces encontraron algo que tú conoces muy bien: «{ $title }». { $hero } miró y miró, y sonrió.
bedtime-tale-own-2 = «¡Mira esto!», dijo { $hero }. Era «{ $title }». ¿Qué ves tú ahí?
bedtime-tale-own-3 = Luego llegó una bonita sorpresa: «{ $title }». { $friend } quería quedarse allí toda la noche.

## The story pictures

bedtime-tale-owl = En una rama había un búho leyendo un libro. Dejó que { $hero } pasara la página.
bedtime-tale-snail = Llegó un caracol con un farolillo, despacio, despacito, y les alumbró el camino.
bedtime-tale-hedgehog = Se encontraron con un erizo que llevaba una manzana a cuestas. Le dio a { $hero } el primer mordisco.
bedtime-tale-whale =
    { $group ->
        [feminine] Del mar salió una ballena muy amable. Sopló una fuente de estrellas, solo para ellas.
       *[masculine] Del mar salió una ballena muy amable. Sopló una fuente de estrellas, solo para ellos.
    }
bedtime-tale-turtle = Pasó una tortuga con una taza de té sobre el caparazón. No había derramado ni una gota.
bedtime-tale-ducks = Un papá pato pasó nadando con sus patitos en fila. { $hero } los contó: uno, dos, tres.
bedtime-tale-sheep = Una oveja lanuda practicaba sus saltos. ¡Hop, por encima de la valla! Solo de mirarla, { $hero } bostezó.
bedtime-tale-butterfly = Una mariposa iba cerrando los tulipanes para la noche. Se paró a descansar en la nariz de { $hero }.
bedtime-tale-swan =
    { $gender ->
        [feminine] Por el lago se deslizaba la reina de los cisnes. { $hero }, muy educada, hizo una reverencia.
       *[masculine] Por el lago se deslizaba la reina de los cisnes. { $hero }, muy educado, hizo una reverencia.
    }
bedtime-tale-squirrel = Una ardilla contaba sus castañas antes de dormir. { $hero } la ayudó a encontrar la última.
bedtime-tale-penguin = Se encontraron con un pingüino que llevaba un helado. Dijo que era para estar fresquito en la cama.
bedtime-tale-giraffe = Se encontraron con una jirafa tan alta que rozaba las estrellas. Se agachó mucho, mucho, para saludar.
bedtime-tale-dinosaur = Se encontraron con un dinosaurio grande y tímido que nunca salía sin su peluche. { $hero } lo entendía muy bien.
bedtime-tale-snowman = Junto a los abetos sonreía un muñeco de nieve. { $hero } le puso un poco más de nieve en la barriga.
bedtime-tale-otter = Pasó una nutria flotando panza arriba, mecida por el río. No conocía cama más cómoda.
bedtime-tale-bee = Una abeja adormilada estaba guardando su miel. Dejó que { $hero } chupara la cuchara.
bedtime-tale-moon =
    { $group ->
        [feminine] Encontraron una escalera que llegaba hasta la luna. Subieron, y la luna las recibió con una sonrisa.
       *[masculine] Encontraron una escalera que llegaba hasta la luna. Subieron, y la luna los recibió con una sonrisa.
    }
bedtime-tale-rainbow = Llegaron a un arcoíris que solo sale de noche. { $hero } se deslizó por él, de una nube a la otra.
bedtime-tale-castle = En lo alto de las nubes había un castillo. Dentro, hasta el rey iba en pijama.
bedtime-tale-cottage = Llegaron a una casita acogedora. Olía a pan tostado, y la puerta estaba abierta.
bedtime-tale-tent =
    { $group ->
        [feminine] Encontraron una tienda bajo las estrellas. Se metieron muy apretaditas, con los pies asomando.
       *[masculine] Encontraron una tienda bajo las estrellas. Se metieron muy apretaditos, con los pies asomando.
    }
bedtime-tale-mushroom = Llegaron a una seta con una puerta chiquitita. { $hero } llamó, y oyó un ronquido chiquitito.
bedtime-tale-apple-tree = Descansaron bajo un viejo manzano. Sus hojas decían chsss, chsss, chsss.
bedtime-tale-island = Fueron chapoteando hasta una isla pequeñita. La arena aún estaba tibia del sol.
bedtime-tale-carousel = Llegaron a un carrusel. Un caballito pintado les dio vueltas y vueltas, cada vez más despacio.
bedtime-tale-sunflowers = Pasearon bajo tres girasoles muy altos, que ya daban cabezadas.
bedtime-tale-fountain = Llegaron a una fuente de los deseos. { $hero } pidió uno y no se lo contó a nadie.
bedtime-tale-picnic = En un claro, alguien había dejado leche y galletas. Había justo para compartir.
bedtime-tale-mountain = Subieron a una montaña con una manta de nieve. Desde arriba se veía la ventana de su cuarto.
bedtime-tale-seashell = En una playa tranquila había una gran caracola. { $hero } se la acercó al oído y oyó respirar al mar.
bedtime-tale-books = Encontraron una pila de libros tan alta como una casa. Y todos tenían un final feliz.
bedtime-tale-boat =
    { $group ->
        [feminine] Un barquito las estaba esperando. Subieron, y las olas las mecieron de aquí para allá.
       *[masculine] Un barquito los estaba esperando. Subieron, y las olas los mecieron de aquí para allá.
    }
bedtime-tale-train =
    { $group ->
        [feminine] Llegó el tren nocturno, con una almohada en cada asiento. Chucu, chucu, las llevó por las colinas.
       *[masculine] Llegó el tren nocturno, con una almohada en cada asiento. Chucu, chucu, los llevó por las colinas.
    }
bedtime-tale-rocket = Encontraron un cohete que no hacía nada de ruido. Tres, dos, uno, y subieron flotando.
bedtime-tale-balloons = Se metieron en una cesta atada a tres globos. Y la cesta subió, ligera como una pluma.
bedtime-tale-kite = Una cometa bajó a ofrecerles su cola. Se agarraron bien y volaron sobre los árboles.
bedtime-tale-sledge = Se subieron a un trineo. ¡Fiuuu! Se deslizó por la nieve blandita.
bedtime-tale-tractor = Un tractor volvía del campo, ronroneando. Se subieron, y { $hero } llevó el volante.
bedtime-tale-umbrella = Le dieron la vuelta a un paraguas, y resultó una barca estupenda. Plic, ploc, cantaba la lluvia.
bedtime-tale-cloud =
    { $group ->
        [feminine] Pasó una nube con una cama encima. Treparon a ella, y la nube las llevó suavemente.
       *[masculine] Pasó una nube con una cama encima. Treparon a ella, y la nube los llevó suavemente.
    }
