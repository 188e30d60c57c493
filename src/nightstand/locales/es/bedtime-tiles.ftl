## The animals

bedtime-animal-bear = Osito
bedtime-animal-bunny = Conejita
bedtime-animal-fox = Zorrito
bedtime-animal-mouse = Ratita
bedtime-animal-panda = Panda
bedtime-animal-elephant = Elefantito
bedtime-animal-frog = Ranita
bedtime-animal-koala = Koala
bedtime-gender =
    { $animal ->
        [bunny] feminine
        [mouse] feminine
        [frog] feminine
       *[other] masculine
    }
bedtime-genders =
    { $a ->
        [feminine] { $b }
       *[masculine] masculine
    }
bedtime-comma = { $a }, { $b }
bedtime-and = { $a } y { $b }

## Outlines

bedtime-outline-toy = Dos orejas redondas arriba y cuatro patitas
bedtime-outline-top = Ancha por arriba, con dos mangas que sobresalen
bedtime-outline-bottoms = Plana por arriba, con dos piernas largas
bedtime-outline-toothbrush = Larga y fina, con un bloque de cerdas en la punta
bedtime-outline-slippers = Baja y alargada, con suela plana y un pompón
bedtime-outline-round = Lisa y redonda
bedtime-outline-square = Cuatro lados rectos y esquinas suaves
bedtime-outline-flower = Con ondas alrededor, como una flor

## Tiles

bedtime-tile-toy = Peluche
bedtime-tile-top = Camisa del pijama
bedtime-tile-bottoms = Pantalón del pijama
bedtime-tile-toothbrush = Cepillo de dientes
bedtime-tile-slippers = Zapatillas
bedtime-tile-kiss = Un beso
bedtime-tile-wave = Un saludo
bedtime-tile-hug = Un abrazo
bedtime-tile-clown = Una cara graciosa
bedtime-tile-cat = El gato
bedtime-tile-chicken = La gallina
bedtime-tile-dog = El perro
bedtime-tile-own = Una imagen de la familia
bedtime-tile-owl = Un búho con un libro
bedtime-tile-snail = Un caracol con un farolillo
bedtime-tile-hedgehog = Un erizo con una manzana
bedtime-tile-whale = Una ballena que sopla estrellas
bedtime-tile-turtle = Una tortuga con una taza de té
bedtime-tile-ducks = Patos en fila
bedtime-tile-sheep = Una oveja que salta una valla
bedtime-tile-butterfly = Una mariposa sobre los tulipanes
bedtime-tile-swan = Un cisne con corona
bedtime-tile-squirrel = Una ardilla con sus castañas
bedtime-tile-penguin = Un pingüino con un helado
bedtime-tile-giraffe = Una jirafa entre las estrellas
bedtime-tile-dinosaur = Un dinosaurio con su peluche
bedtime-tile-snowman = Un muñeco de nieve junto a los abetos
bedtime-tile-otter = Una nutria flotando
bedtime-tile-bee = Una abeja con un tarro de miel
bedtime-tile-cow = Una vaca con un cencerro dorado
bedtime-tile-piglet = Un cerdito en un charco
bedtime-tile-pony = Un poni con una zanahoria
bedtime-tile-lion = Un león bien arropado
bedtime-tile-monkey = Un mono con un plátano
bedtime-tile-fish = Un pez que hace burbujas
bedtime-tile-ladybird = Una mariquita en una hoja
bedtime-tile-seal = Una foca con una pelota
bedtime-tile-bird = Un pajarito junto a su nido
bedtime-tile-caterpillar = Una oruga con una pera
bedtime-tile-crab = Un cangrejo con un cubo
bedtime-tile-moon = Una escalera hasta la luna
bedtime-tile-rainbow = Un arcoíris de noche
bedtime-tile-castle = Un castillo sobre las nubes
bedtime-tile-cottage = Una casita acogedora
bedtime-tile-tent = Una tienda bajo las estrellas
bedtime-tile-mushroom = Una seta con puerta
bedtime-tile-apple-tree = Un manzano
bedtime-tile-island = Una isla pequeñita
bedtime-tile-carousel = Un caballito de carrusel
bedtime-tile-sunflowers = Tres girasoles altos
bedtime-tile-fountain = Una fuente de los deseos
bedtime-tile-picnic = Una merienda de leche y galletas
bedtime-tile-mountain = Una montaña nevada
bedtime-tile-seashell = Una caracola en la arena
bedtime-tile-books = Una pila de libros y una vela
bedtime-tile-bath = Un baño de espuma
bedtime-tile-sandcastle = Un castillo de arena
bedtime-tile-slide = Un tobogán bajo las estrellas
bedtime-tile-pond = Un estanque con un nenúfar
bedtime-tile-barn = Un granero rojo
bedtime-tile-lighthouse = Un faro
bedtime-tile-strawberries = Una cesta de fresas
bedtime-tile-swing = Un columpio en un árbol
bedtime-tile-boat = Un velero
bedtime-tile-train = El tren nocturno
bedtime-tile-rocket = Un cohete
bedtime-tile-balloons = Una cesta con globos
bedtime-tile-kite = Una cometa
bedtime-tile-sledge = Un trineo en la nieve
bedtime-tile-tractor = Un tractor en el campo
bedtime-tile-umbrella = Un paraguas que hace de barca
bedtime-tile-cloud = Una cama sobre una nube
bedtime-tile-bus = El autobús nocturno
bedtime-tile-bicycle = Una bicicleta con una cesta de flores
bedtime-tile-plane = Una avioneta
bedtime-tile-scooter = Un patinete con un globo
bedtime-tile-wagon = Un osito en un carrito rojo

## Refusals

refusal-bedtime-unknown-animal = No hay ningún animal llamado «{ $animal }». Los animales son: { $known }.
refusal-bedtime-asleep = Todos duermen. La partida ha terminado.
refusal-bedtime-grown-up-only = Solo puede hacerlo la persona adulta que lleva la mesa.
refusal-bedtime-race-over = La carrera ha terminado y la bolsa está guardada.
refusal-bedtime-not-your-turn = Le toca a otra persona. Se juega en el sentido de las agujas del reloj.
refusal-bedtime-has-one = Una cosa repetida solo se le puede dar a quien no la tiene.
refusal-bedtime-give-first = Primero regala la cosa repetida o devuélvela a la bolsa.
refusal-bedtime-perform-first = Primero representa la ficha que has sacado.
refusal-bedtime-not-felt = Solo puedes sacar una ficha que tu mano haya encontrado esta vez.
refusal-bedtime-no-letting-go = Para soltar estas fichas y tocar otras hace falta la opción «Toda la bolsa».
refusal-bedtime-story-long-enough = Solo se ofrece una imagen más en la última página de un cuento con menos de cuatro fichas.
refusal-bedtime-no-story-yet = El libro se puede guardar cuando haya empezado el cuento.
