## The animals

bedtime-animal-bear = Ourson
bedtime-animal-bunny = Lapinette
bedtime-animal-fox = Renardeau
bedtime-animal-mouse = Souricette
bedtime-animal-panda = Panda
bedtime-animal-elephant = Éléphanteau
bedtime-animal-frog = Rainette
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
bedtime-and = { $a } et { $b }

## Outlines

bedtime-outline-toy = Deux oreilles rondes en haut et quatre petites pattes
bedtime-outline-top = Large en haut, avec deux manches qui dépassent
bedtime-outline-bottoms = Un haut tout plat et deux longues jambes
bedtime-outline-toothbrush = Long et fin, avec un bloc de poils au bout
bedtime-outline-slippers = Bas et allongé, avec une semelle plate et un pompon
bedtime-outline-round = Lisse et rond
bedtime-outline-square = Quatre côtés droits et des coins arrondis
bedtime-outline-flower = Des bosses tout autour, comme une fleur

## Tiles

bedtime-tile-toy = Doudou
bedtime-tile-top = Haut de pyjama
bedtime-tile-bottoms = Bas de pyjama
bedtime-tile-toothbrush = Brosse à dents
bedtime-tile-slippers = Chaussons
bedtime-tile-kiss = Un bisou
bedtime-tile-wave = Un coucou
bedtime-tile-hug = Un câlin
bedtime-tile-clown = Une grimace
bedtime-tile-cat = Le chat
bedtime-tile-chicken = La poule
bedtime-tile-dog = Le chien
bedtime-tile-own = Une image à vous
bedtime-tile-owl = Une chouette et son livre
bedtime-tile-snail = Un escargot et sa lanterne
bedtime-tile-hedgehog = Un hérisson et sa pomme
bedtime-tile-whale = Une baleine qui souffle des étoiles
bedtime-tile-turtle = Une tortue qui porte une tasse de thé
bedtime-tile-ducks = Des canards à la queue leu leu
bedtime-tile-sheep = Un mouton qui saute une barrière
bedtime-tile-butterfly = Un papillon sur les tulipes
bedtime-tile-swan = Un cygne couronné
bedtime-tile-squirrel = Un écureuil et ses châtaignes
bedtime-tile-penguin = Un manchot et sa glace
bedtime-tile-giraffe = Une girafe parmi les étoiles
bedtime-tile-dinosaur = Un dinosaure et son nounours
bedtime-tile-snowman = Un bonhomme de neige près des sapins
bedtime-tile-otter = Une loutre qui fait la planche
bedtime-tile-bee = Une abeille et son pot de miel
bedtime-tile-cow = Une vache et sa cloche dorée
bedtime-tile-piglet = Un petit cochon dans une flaque
bedtime-tile-pony = Un poney et sa carotte
bedtime-tile-lion = Un lion bien bordé
bedtime-tile-monkey = Un singe et sa banane
bedtime-tile-fish = Un poisson qui fait des bulles
bedtime-tile-ladybird = Une coccinelle sur une feuille
bedtime-tile-seal = Un phoque et son ballon
bedtime-tile-bird = Un petit oiseau près de son nid
bedtime-tile-caterpillar = Une chenille et sa poire
bedtime-tile-crab = Un crabe et son seau
bedtime-tile-moon = Une échelle jusqu’à la lune
bedtime-tile-rainbow = Un arc-en-ciel dans la nuit
bedtime-tile-castle = Un château sur les nuages
bedtime-tile-cottage = Une maisonnette douillette
bedtime-tile-tent = Une tente sous les étoiles
bedtime-tile-mushroom = Un champignon avec une porte
bedtime-tile-apple-tree = Un pommier
bedtime-tile-island = Une petite île
bedtime-tile-carousel = Un cheval de manège
bedtime-tile-sunflowers = Trois grands tournesols
bedtime-tile-fountain = Une fontaine à vœux
bedtime-tile-picnic = Un pique-nique de lait et de biscuits
bedtime-tile-mountain = Une montagne enneigée
bedtime-tile-seashell = Un coquillage sur le sable
bedtime-tile-books = Une pile de livres et une bougie
bedtime-tile-bath = Un bain plein de mousse
bedtime-tile-sandcastle = Un château de sable
bedtime-tile-slide = Un toboggan sous les étoiles
bedtime-tile-pond = Une mare et son nénuphar
bedtime-tile-barn = Une grange rouge
bedtime-tile-lighthouse = Un phare
bedtime-tile-strawberries = Un panier de fraises
bedtime-tile-swing = Une balançoire sous un arbre
bedtime-tile-boat = Un voilier
bedtime-tile-train = Le train de nuit
bedtime-tile-rocket = Une fusée
bedtime-tile-balloons = Un panier porté par des ballons
bedtime-tile-kite = Un cerf-volant
bedtime-tile-sledge = Une luge dans la neige
bedtime-tile-tractor = Un tracteur dans un champ
bedtime-tile-umbrella = Un parapluie en guise de bateau
bedtime-tile-cloud = Un lit sur un nuage
bedtime-tile-bus = Le bus de nuit
bedtime-tile-bicycle = Un vélo et son panier de fleurs
bedtime-tile-plane = Un petit avion
bedtime-tile-scooter = Une trottinette et son ballon
bedtime-tile-wagon = Un nounours dans un chariot rouge

## Refusals

refusal-bedtime-unknown-animal = Aucun animal ne s’appelle « { $animal } ». Les animaux sont : { $known }.
refusal-bedtime-asleep = Tout le monde dort. La partie est finie.
refusal-bedtime-grown-up-only = Seul l’adulte qui tient la table peut faire cela.
refusal-bedtime-race-over = La course est finie et le sac est rangé.
refusal-bedtime-not-your-turn = C’est le tour de quelqu’un d’autre. On joue dans le sens des aiguilles d’une montre.
refusal-bedtime-has-one = Un objet en double ne se donne qu’à quelqu’un qui ne l’a pas.
refusal-bedtime-give-first = Il faut d’abord donner l’objet en double, ou le remettre dans le sac.
refusal-bedtime-perform-first = Il faut d’abord mimer la tuile tirée.
refusal-bedtime-not-felt = On ne peut sortir qu’une tuile que la main a rencontrée pendant ce tirage.
refusal-bedtime-no-letting-go = Pour lâcher ces tuiles et en tâter d’autres, il faut l’option « Tout le sac ».
refusal-bedtime-story-long-enough = Une image de plus n’est proposée qu’à la dernière page d’une histoire de moins de quatre tuiles.
refusal-bedtime-no-story-yet = Le livre peut être enregistré une fois l’histoire commencée.
