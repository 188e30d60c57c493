### Pictures of places: two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### $helper never follows “a” or “de”, which would contract.

tale-moon-1 = Encontraron una escalera que llegaba hasta la luna.
    .more =
        { $group ->
            [feminine] Subieron, y la luna las recibió con una sonrisa.
           *[masculine] Subieron, y la luna los recibió con una sonrisa.
        }
tale-moon-2 = Había una escalera larguísima apoyada en la luna.
    .more = { $hero } subió a saludarla y bajó con las patas plateadas.
tale-moon-sleepy-1 = En lo alto de su escalera, la luna se subió un jirón de nube hasta la barbilla.

tale-rainbow-1 = Llegaron a un arcoíris que solo sale de noche.
    .more = { $hero } se deslizó por él, de una nube a la otra.
tale-rainbow-2 = Un arcoíris se había quedado despierto para ver cómo era la noche.
    .more = Pasaron por debajo y salieron a rayas.
tale-rainbow-sleepy-1 = Un arcoíris iba apagando sus colores uno a uno, y dejó encendido el violeta.

tale-castle-1 = En lo alto de las nubes había un castillo.
    .more = Dentro, hasta el rey iba en pijama.
tale-castle-2 = Un castillo en las nubes bajó su puente levadizo.
    .more = Los guardias hacían una guerra de almohadas, y ganó { $hero }.
tale-castle-sleepy-1 = En el castillo de las nubes se fueron apagando las ventanas, torre por torre.

tale-cottage-1 = Llegaron a una casita acogedora.
    .more = Olía a pan tostado, y la puerta estaba abierta.
tale-cottage-2 = A la vuelta del camino había una casita con la chimenea humeando.
    .more = Cuando { $hero } pisó el felpudo, este dijo adelante en voz alta.
tale-cottage-sleepy-1 = Pasaron junto a una casita donde el fuego ya era brasa y la tetera había dejado de cantar.

tale-tent-1 = Encontraron una tienda bajo las estrellas.
    .more =
        { $group ->
            [feminine] Se metieron muy apretaditas, con los pies asomando.
           *[masculine] Se metieron muy apretaditos, con los pies asomando.
        }
tale-tent-2 = Alguien había montado una tienda, con un farol encendido dentro.
    .more = { $hero } hizo sombras en la lona, y una le devolvió el saludo.
tale-tent-sleepy-1 = De una tienda bajo las estrellas llegó el ruido de una cremallera, y luego nada más.

tale-mushroom-1 = Llegaron a una seta con una puerta chiquitita.
    .more = { $hero } llamó, y oyó un ronquido chiquitito.
tale-mushroom-2 = Se abrió la puerta de una seta, y un señor diminuto sacudió una alfombra diminuta.
    .more = { $hero } se aguantó el estornudo.
tale-mushroom-sleepy-1 = A la puerta de una seta descansaban seis pares de botitas, hasta el día siguiente.

tale-apple-tree-1 = Descansaron bajo un viejo manzano.
    .more = Sus hojas decían chsss, chsss, chsss.
tale-apple-tree-2 = Un manzano bajó una rama a su paso.
    .more = Tenía guardada su manzana más roja para { $hero }.
tale-apple-tree-sleepy-1 = Un viejo manzano acunaba sus manzanas, cada una en su rabito.

tale-island-1 = Fueron chapoteando hasta una isla pequeñita.
    .more = La arena aún estaba tibia del sol.
tale-island-2 = Llegaron a una isla con una sola palmera.
    .more = { $hero } la exploró entera, y tardó nueve pasos.
tale-island-sleepy-1 = Alrededor de una islita, las olas iban y venían, iban y venían.

tale-carousel-1 = Llegaron a un carrusel.
    .more = Un caballito pintado les dio vueltas y vueltas, cada vez más despacio.
tale-carousel-2 = Un caballito de carrusel preguntó qué se sentía al ir en línea recta.
    .more = { $hero } se lo contó con todo detalle.
tale-carousel-sleepy-1 = Un carrusel dio su última vuelta, y la música se fue apagando nota a nota.

tale-sunflowers-1 = Pasearon bajo tres girasoles muy altos.
    .more = Uno se agachó y le dejó a { $hero } una semilla en el bolsillo.
tale-sunflowers-2 = Tres girasoles discutían sobre cuál era el más alto.
    .more = { $hero } los midió y dijo que ganaban los tres.
tale-sunflowers-sleepy-1 = Tres girasoles se apoyaban unos en otros, mirando hacia donde saldría la mañana.

tale-fountain-1 = Llegaron a una fuente de los deseos.
    .more = { $hero } pidió uno y no se lo contó a nadie.
tale-fountain-2 = Una fuente lanzaba gotas al aire y las volvía a atrapar.
    .more = Se le escapó una, que fue a caer sobre { $hero }.
tale-fountain-sleepy-1 = Una fuente ya solo murmuraba, con todos sus deseos acostados en el fondo.

tale-picnic-1 = En un claro, alguien había dejado leche y galletas.
    .more = Había justo para compartir.
tale-picnic-2 = Sobre un mantel había leche, galletas y una nota que decía para quien pase.
    .more = { $hero } salió de allí con bigote blanco.
tale-picnic-sleepy-1 = Se detuvieron junto a un mantel a tomar un último sorbo de leche tibia.

tale-mountain-1 = Subieron a una montaña con una manta de nieve.
    .more = Desde arriba se veía la ventana de su cuarto.
tale-mountain-2 = Una montaña nevada les cortaba el paso.
    .more = { $hero } pidió permiso, y ella se apartó un poquito.
tale-mountain-sleepy-1 = Una montaña se había puesto su gorro de nieve y estaba muy, muy quieta.

tale-seashell-1 = En una playa tranquila había una gran caracola.
    .more = { $hero } se la acercó al oído y oyó respirar al mar.
tale-seashell-2 = Una caracola estaba sonando en la arena, y { $hero } contestó.
    .more = Era el mar, que llamaba solo para saludar.
tale-seashell-sleepy-1 = En la arena fresca, una caracola le decía chsss a todo el que pasaba.

tale-books-1 = Encontraron una pila de libros tan alta como una casa.
    .more = Y todos tenían un final feliz.
tale-books-2 = Una pila de libros formaba una escalera, con una vela en lo alto.
    .more = { $hero } subió leyendo un poquito de cada peldaño.
tale-books-sleepy-1 = Junto a una vela dormía una pila de libros, con cada cuento tapado entre sus páginas.

tale-bath-1 = En medio del camino había una bañera llena de espuma.
    .more = { $hero } se hizo una barba con ella y puso cara de saberlo todo.
tale-bath-2 = Un patito de goma navegaba por una bañera, entre montañas de espuma.
    .more = { $hero } le hizo unas olas, para darle emoción.
tale-bath-sleepy-1 = En una bañera tibia se deshacían las últimas burbujas, sin despertar al patito.

tale-sandcastle-1 = En la playa se alzaba un castillo de arena, con su bandera al viento.
    .more = { $hero } le añadió una torre, para las visitas.
tale-sandcastle-2 = Llamaron a un castillo de arena, y salió a abrir una gamba.
    .more = Era la reina, pero solo hasta que subiera la marea.
tale-sandcastle-sleepy-1 = La brisa se había calmado, y la bandera de un castillo de arena descansaba.

tale-slide-1 = Encontraron un tobogán que brillaba bajo las estrellas, y no había que hacer cola.
    .more = { $hero } bajó una vez de culete y otra de barriga.
tale-slide-2 = Para seguir había que bajar por un tobogán muy alto.
    .more = Se tiraron en trenecito y aterrizaron en un montón de risas.
tale-slide-sleepy-1 = En el parque vacío, solo la luz de la luna bajaba ya por el tobogán.

tale-pond-1 = Llegaron a un estanque donde las luciérnagas bailaban sobre los nenúfares.
    .more = { $hero } lo cruzó de hoja en hoja y solo se mojó un pie.
tale-pond-2 = { $hero } se asomó a un estanque y vio a alguien con su mismo pijama.
    .more = Se saludaron justo a la vez.
tale-pond-sleepy-1 = En un estanque se cerraban los nenúfares, y una última onda llegó despacio a la orilla.

tale-barn-1 = La puerta de un granero rojo estaba abierta, y dentro todo era dorado.
    .more = { $hero } saltó al heno y salió con pinta de espantapájaros.
tale-barn-2 = En el granero sonaba música, porque los ratones de campo tenían baile.
    .more = { $hero } se unió al corro, con cuidado de no pisar ninguna cola.
tale-barn-sleepy-1 = De un granero salía olor a heno tibio y un rumor de respiraciones lentas.

tale-lighthouse-1 = Subieron a un faro de rayas, cien escalones de caracol.
    .more = Arriba, { $hero } pudo hacerle un guiño de luz a un barco.
tale-lighthouse-2 = Un faro giró su largo rayo para ver quién venía.
    .more = Luego lo tendió en el suelo, como una alfombra.
tale-lighthouse-sleepy-1 = Un faro acariciaba el mar con su luz, para que los barcos se durmieran.

tale-strawberries-1 = El camino cruzaba un fresal, donde esperaba una cesta.
    .more = Una para la cesta y otra para { $hero }, y así hasta el final.
tale-strawberries-2 = Encontraron unas fresas, y una todavía estaba verde.
    .more = { $hero } le dijo lo guapa que era, y se puso colorada.
tale-strawberries-sleepy-1 = Bajo sus hojas reposaban las fresas, poniéndose dulces sin hacer ruido.

tale-swing-1 = De la rama de un árbol grande colgaba un columpio.
    .more = { $hero } subió tan alto que tocó una estrella con el pie.
tale-swing-2 = Un columpio llevaba todo el día esperando a que viniera alguien.
    .more = Hubo diez empujones por cabeza, y uno más de propina.
tale-swing-sleepy-1 = Un columpio vacío iba y venía, cada vez un poco menos, hasta quedarse quieto.
