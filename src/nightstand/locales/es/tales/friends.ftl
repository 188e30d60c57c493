### Pictures of friends: a name, two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### $helper never follows “a” or “de”, which would contract.

tale-who-owl = el búho
tale-owl-1 = En una rama había un búho leyendo un libro.
    .more = Dejó que { $hero } pasara la página.
tale-owl-2 = Un búho levantó la vista de su libro.
    .more = Se había atascado en una palabra difícil, y { $hero } le ayudó a adivinarla.
tale-owl-sleepy-1 = En su rama, un búho leía la misma línea una y otra vez, cada vez más despacio.

tale-who-snail = el caracol
tale-snail-1 = Llegó un caracol con un farolillo, despacio, despacito.
    .more = Les fue alumbrando el camino.
tale-snail-2 = Se acercaba una lucecita, con un caracol debajo.
    .more = Había salido el martes, y decía que iba muy bien de tiempo.
tale-snail-sleepy-1 = Un caracol apagó su farolillo y entró en casa, sin dar un solo paso.

tale-who-hedgehog = el erizo
tale-hedgehog-1 = Se encontraron con un erizo que llevaba una manzana a cuestas.
    .more = Le dio a { $hero } el primer mordisco.
tale-hedgehog-2 = Un erizo daba vueltas y vueltas buscando su manzana.
    .more = { $hero } le avisó de que la llevaba a la espalda.
tale-hedgehog-sleepy-1 = Un erizo se había hecho una bola entre las hojas, con la manzana lista para el desayuno.

tale-who-whale = la ballena
tale-whale-1 = Del mar salió una ballena muy amable.
    .more =
        { $group ->
            [feminine] Sopló una fuente de estrellas, solo para ellas.
           *[masculine] Sopló una fuente de estrellas, solo para ellos.
        }
tale-whale-2 = Lo que parecía una colina en el mar resultó ser una ballena.
    .more = Estornudó, y llovieron estrellas durante un minuto entero.
tale-whale-sleepy-1 = Mar adentro, una ballena le cantaba a su cría una sola nota, larga y honda.

tale-who-turtle = la tortuga
tale-turtle-1 = Pasó una tortuga con una taza de té sobre el caparazón.
    .more = No había derramado ni una gota.
tale-turtle-2 = Alcanzaron a una tortuga que le llevaba un té a su hermana.
    .more = Se le había enfriado en primavera, pero la intención es lo que cuenta.
tale-turtle-sleepy-1 = Una tortuga se terminó el té y guardó las patas, una, dos, tres y cuatro.

tale-who-ducks = el papá pato
tale-ducks-1 = Un papá pato pasó nadando con sus patitos en fila.
    .more = { $hero } los contó: uno, dos, tres.
tale-ducks-2 = Un papá pato enseñaba a tres patitos a nadar en fila.
    .more = El último iba marcha atrás, y { $hero } le dio la vuelta.
tale-ducks-sleepy-1 = Por el agua quieta, tres patitos flotaban detrás de su papá, con la cabeza bajo el ala.

tale-who-sheep = la oveja
tale-sheep-1 = Una oveja lanuda practicaba sus saltos.
    .more = ¡Hop, por encima de la valla! Solo de mirarla, { $hero } bostezó.
tale-sheep-2 = Junto a una valla, una oveja esperaba a que alguien la contara.
    .more = { $hero } dijo una, y ella saltó encantada.
tale-sheep-sleepy-1 = La última oveja de la noche saltó su valla y se acostó sobre su propia lana.

tale-who-butterfly = la mariposa
tale-butterfly-1 = Una mariposa iba cerrando los tulipanes para la noche.
    .more = Se paró a descansar en la nariz de { $hero }.
tale-butterfly-2 = Una mariposa no sabía en qué tulipán dormir.
    .more = { $hero } opinó que el del medio le hacía juego con las alas.
tale-butterfly-sleepy-1 = Entre los tulipanes, una mariposa cerró las alas como un libro terminado.

tale-who-swan = el cisne
tale-swan-1 = Por el lago se deslizaba el rey de los cisnes.
    .more = { $hero } le hizo su mejor reverencia.
tale-swan-2 = Un cisne se miraba la corona en el lago.
    .more = Dejó que { $hero } se la probara, y le resbaló hasta la nariz.
tale-swan-sleepy-1 = Un cisne recostó su largo cuello sobre la espalda, y el lago se quedó liso.

tale-who-squirrel = la ardilla
tale-squirrel-1 = Una ardilla contaba sus castañas antes de dormir.
    .more = { $hero } la ayudó a encontrar la última.
tale-squirrel-2 = Una ardilla saludó con los mofletes tan llenos que no se le entendió nada.
    .more = Se sacó cinco castañas y volvió a saludar.
tale-squirrel-sleepy-1 = Junto a sus castañas, una ardilla se tapó con la cola como si fuera un edredón.

tale-who-penguin = el pingüino
tale-penguin-1 = Se encontraron con un pingüino que llevaba un helado.
    .more = Dijo que era para estar fresquito en la cama.
tale-penguin-2 = Un pingüino llegó deslizándose sobre la barriga, con un helado en alto.
    .more = Era de nieve, su sabor favorito.
tale-penguin-sleepy-1 = Un pingüino se había dormido de pie, a mitad del helado.

tale-who-giraffe = la jirafa
tale-giraffe-1 = Se encontraron con una jirafa tan alta que rozaba las estrellas.
    .more = Se agachó mucho, mucho, para saludar.
tale-giraffe-2 = Pasaron entre cuatro árboles flacos, que resultaron ser una jirafa.
    .more = Ella les contó qué tiempo hacía entre las estrellas.
tale-giraffe-sleepy-1 = Una jirafa empezó un bostezo, que tardó mucho, mucho en llegar arriba.

tale-who-dinosaur = el dinosaurio
tale-dinosaur-1 = Se encontraron con un dinosaurio grande y tímido que nunca salía sin su peluche.
    .more = { $hero } lo entendía muy bien.
tale-dinosaur-2 = A un dinosaurio se le había caído el peluche, y le quedaba muy abajo.
    .more = { $hero } se lo alcanzó y se ganó un mimo muy cuidadoso.
tale-dinosaur-sleepy-1 = Un dinosaurio dormía como una fila de colinas, con su peluche bajo la barbilla.

tale-who-snowman = el muñeco de nieve
tale-snowman-1 = Junto a los abetos sonreía un muñeco de nieve.
    .more = { $hero } le puso un poco más de nieve en la barriga.
tale-snowman-2 = Un muñeco de nieve les preguntó si tenía la nariz derecha.
    .more = { $hero } se la giró un poquito, y volvió a oler los abetos.
tale-snowman-sleepy-1 = La nieve caía sobre un muñeco de nieve y lo iba arropando, copo a copo.

tale-who-otter = la nutria
tale-otter-1 = Pasó una nutria flotando panza arriba, mecida por el río.
    .more = No conocía cama más cómoda.
tale-otter-2 = Tumbada en el río, una nutria jugaba con su piedra favorita.
    .more = Le enseñó a { $hero } a sostenerla sobre la barriga.
tale-otter-sleepy-1 = Una nutria se dejaba llevar con los ojos cerrados, girando despacio bajo la luna.

tale-who-bee = la abeja
tale-bee-1 = Una abeja adormilada estaba guardando su miel.
    .more = Dejó que { $hero } chupara la cuchara.
tale-bee-2 = Una abeja no conseguía abrir su tarro de miel.
    .more = { $hero } lo destapó, y estuvo un buen rato con las patas pegajosas.
tale-bee-sleepy-1 = Apoyada en un tarro de miel, una abeja ya no hacía bzz, sino solo zzz.

tale-who-cow = la vaca
tale-cow-1 = En un prado había una vaca con un cencerro dorado.
    .more = Movió la cabeza para que { $hero } lo oyera sonar.
tale-cow-2 = Una vaca se entrenaba para saltar por encima de la luna.
    .more = De momento, ya le salía con una margarita.
tale-cow-sleepy-1 = Una vaca dobló las patas sobre la hierba, y su cencerro dio un último tolón.

tale-who-piglet = el cerdito
tale-piglet-1 = Un cerdito probaba un charco de barro con la pezuña.
    .more = Estaba en su punto, así que se metió.
tale-piglet-2 = Se cruzaron con un cerdito que le llevaba una flor a su mamá.
    .more = Solo se había comido un trocito.
tale-piglet-sleepy-1 = Junto a su charco soñaba un cerdito, y hasta el rabo se le había desenroscado.

tale-who-pony = el poni
tale-pony-1 = Un poni despeinado llegó trotando con una zanahoria.
    .more = La mordía con tanto ruido que a { $hero } le dio la risa.
tale-pony-2 = Un poni no encontraba su zanahoria, porque el flequillo le tapaba los ojos.
    .more = { $hero } le hizo una trenza, y la zanahoria apareció.
tale-pony-sleepy-1 = Un poni dormitaba con la cabeza gacha, echando nubecitas tibias.

tale-who-lion = el león
tale-lion-1 = Encontraron a un león, bien arropado con su manta.
    .more = Pidió por favor que le ahuecaran la almohada, y { $hero } lo hizo.
tale-lion-2 = Desde la cama, un león ensayaba su rugido de estar por casa.
    .more = Era tan pequeño que { $hero } le pidió que lo repitiera.
tale-lion-sleepy-1 = Con la melena extendida sobre la almohada, un león ronroneaba como un gatito.

tale-who-monkey = el mono
tale-monkey-1 = Un mono se descolgó de su rama y saludó cabeza abajo.
    .more = Le dio a { $hero } la mitad de su plátano.
tale-monkey-2 = Un mono estaba hablando por un plátano.
    .more = Era su abuela, que mandaba besos para todos.
tale-monkey-sleepy-1 = Un mono había enroscado la cola en una rama, y el árbol lo mecía.

tale-who-fish = el pececito
tale-fish-1 = Un pececito de rayas se acercó y soltó tres burbujas.
    .more = Al reventar, dijeron muy, buenas, noches.
tale-fish-2 = En el agua vivía un pez que llevaba el pijama de rayas todo el día.
    .more = A { $hero } le pareció una idea estupenda.
tale-fish-sleepy-1 = Entre las algas descansaba un pececito, que soltaba una burbuja por cada sueño.

tale-who-ladybird = la mariquita
tale-ladybird-1 = Sobre una hoja grande, una mariquita les sacaba brillo a sus lunares.
    .more = { $hero } se encargó del que ella no alcanzaba.
tale-ladybird-2 = Una mariquita invitó a todo el mundo a subir a su hoja.
    .more = Solo cabía un dedo por cabeza, pero fue un detalle.
tale-ladybird-sleepy-1 = Una mariquita se puso a contar sus lunares y se durmió al llegar a cuatro.

tale-who-seal = la foca
tale-seal-1 = Una foca sostenía una pelota con la nariz.
    .more = Se la lanzó a { $hero }, que casi, casi la atrapó.
tale-seal-2 = Por la nieve venía una foca, persiguiendo su pelota.
    .more = Cuando { $hero } se la devolvió, aplaudió con las dos aletas.
tale-seal-sleepy-1 = Una foca había terminado de jugar, y descansaba en la nieve con la mejilla en su pelota.

tale-who-bird = el pajarito
tale-bird-1 = Un pajarito les contaba un cuento a los huevos de su nido.
    .more = { $hero } acercó el oído, y uno dio un golpecito para pedir más.
tale-bird-2 = A un pajarito le faltaba algo blando para acabar el nido.
    .more = { $hero } le dio una pelusa de su pijama.
tale-bird-sleepy-1 = Un pajarito ahuecó las plumas y se acomodó en su nido tibio.

tale-who-caterpillar = la oruga
tale-caterpillar-1 = Una oruga se asomó desde la pera donde estaba cenando.
    .more = Acababa de comerse la cocina, e iba a empezar con la escalera.
tale-caterpillar-2 = Al lado de una pera, una oruga se estaba quitando los zapatos.
    .more = { $hero } le ayudó con los once últimos.
tale-caterpillar-sleepy-1 = Una oruga, llena de pera, se había enroscado para soñar con alas.

tale-who-crab = el cangrejo
tale-crab-1 = Pasó un cangrejo andando de lado, con su cubo.
    .more = Por educación, se pusieron a andar de lado también.
tale-crab-2 = Un cangrejo había pescado la luna en su cubo de agua.
    .more = Se la enseñó a { $hero }, y luego la devolvió al mar.
tale-crab-sleepy-1 = Un cangrejo guardó su cubo y se metió bajo una manta de arena.
