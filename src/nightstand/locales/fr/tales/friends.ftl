### Pictures of friends: a name, two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### Present tense. No name follows “de” or “que”, and $helper never follows “de” or “à”.

tale-who-owl = la chouette
tale-owl-1 = Sur une branche, une chouette lit un livre.
    .more = Elle laisse { $hero } tourner la page.
tale-owl-2 = Une chouette les regarde par-dessus son livre.
    .more = Elle bute sur un mot difficile, et { $hero } l’aide à le deviner.
tale-owl-sleepy-1 = Sur sa branche, une chouette relit la même ligne, de plus en plus lentement.

tale-who-snail = l’escargot
tale-snail-1 = Un escargot arrive avec sa lanterne, lentement, lentement.
    .more = Il leur éclaire le chemin.
tale-snail-2 = Une petite lumière avance au ras du sol, avec un escargot dessous.
    .more = Il est parti mardi, et il se trouve très en avance.
tale-snail-sleepy-1 = Un escargot souffle sa lanterne et rentre chez lui, sans faire un seul pas.

tale-who-hedgehog = le hérisson
tale-hedgehog-1 =
    { $group ->
        [feminine] Elles rencontrent un hérisson avec une pomme sur le dos.
       *[masculine] Ils rencontrent un hérisson avec une pomme sur le dos.
    }
    .more = Il offre la première bouchée à { $hero }.
tale-hedgehog-2 = Un hérisson tourne en rond, à la recherche de sa pomme.
    .more = { $hero } lui apprend qu’elle est sur son dos.
tale-hedgehog-sleepy-1 = Un hérisson s’est roulé en boule dans les feuilles, sa pomme prête pour demain.

tale-who-whale = la baleine
tale-whale-1 = Une douce baleine sort de la mer.
    .more = Elle leur souffle une fontaine d’étoiles.
tale-whale-2 = Cette colline au milieu de la mer, c’est une baleine.
    .more = Elle éternue, et il pleut des étoiles pendant toute une minute.
tale-whale-sleepy-1 = Au large, une baleine fredonne une longue note grave pour son baleineau.

tale-who-turtle = la tortue
tale-turtle-1 = Une tortue passe, une tasse de thé sur la carapace.
    .more = Elle n’a pas renversé une goutte.
tale-turtle-2 = Voici une tortue qui apporte une tasse de thé à sa sœur.
    .more = Le thé est froid depuis le printemps, mais c’est l’intention qui compte.
tale-turtle-sleepy-1 = Une tortue finit son thé et rentre ses pattes, une, deux, trois, quatre.

tale-who-ducks = le papa canard
tale-ducks-1 = Un papa canard nage avec ses petits à la queue leu leu.
    .more = { $hero } les compte : un, deux, trois.
tale-ducks-2 = Un papa canard apprend à trois canetons à nager en file.
    .more = Le dernier part à reculons, et { $hero } le remet dans le bon sens.
tale-ducks-sleepy-1 = Sur l’eau calme, trois canetons glissent derrière leur papa, la tête sous l’aile.

tale-who-sheep = le mouton
tale-sheep-1 = Un mouton tout frisé s’entraîne à sauter.
    .more = Hop, par-dessus la barrière ! Rien qu’à le regarder, { $hero } bâille.
tale-sheep-2 = Devant une barrière, un mouton attend que quelqu’un le compte.
    .more = { $hero } dit un, et il saute, ravi.
tale-sheep-sleepy-1 = Le dernier mouton de la nuit passe sa barrière et se couche dans sa propre laine.

tale-who-butterfly = le papillon
tale-butterfly-1 = Un papillon ferme les tulipes pour la nuit.
    .more = { $hero } lui prête le bout de son nez pour se reposer.
tale-butterfly-2 = Un papillon ne sait pas dans quelle tulipe dormir.
    .more = { $hero } trouve que celle du milieu va bien avec ses ailes.
tale-butterfly-sleepy-1 = Parmi les tulipes, un papillon referme ses ailes comme un livre terminé.

tale-who-swan = le cygne
tale-swan-1 = Sur le lac glisse le roi des cygnes.
    .more = { $hero } lui fait sa plus belle révérence.
tale-swan-2 = Un cygne admire sa couronne dans le lac.
    .more = { $hero } a le droit de l’essayer, mais elle lui tombe sur le nez.
tale-swan-sleepy-1 = Un cygne enroule son long cou sur son dos, et le lac redevient tout lisse.

tale-who-squirrel = l’écureuil
tale-squirrel-1 = Un écureuil compte ses châtaignes avant de dormir.
    .more = { $hero } l’aide à trouver la dernière.
tale-squirrel-2 = Un écureuil dit bonsoir, mais avec ses joues pleines, on ne comprend rien.
    .more = Il en sort cinq châtaignes et recommence.
tale-squirrel-sleepy-1 = Près de ses châtaignes, un écureuil rabat sa queue sur lui comme un édredon.

tale-who-penguin = le manchot
tale-penguin-1 =
    { $group ->
        [feminine] Elles rencontrent un manchot qui tient une glace.
       *[masculine] Ils rencontrent un manchot qui tient une glace.
    }
    .more = C’est pour avoir bien frais dans son lit, dit-il.
tale-penguin-2 = Un manchot arrive en glissant sur le ventre, sa glace bien en l’air.
    .more = Elle est à la neige, son parfum préféré.
tale-penguin-sleepy-1 = Un manchot s’est endormi debout, au beau milieu de sa glace.

tale-who-giraffe = la girafe
tale-giraffe-1 =
    { $group ->
        [feminine] Elles rencontrent une girafe si grande qu’elle frôle les étoiles.
       *[masculine] Ils rencontrent une girafe si grande qu’elle frôle les étoiles.
    }
    .more = Elle se penche tout en bas pour les saluer.
tale-giraffe-2 = Ces quatre arbres tout minces, ce sont les pattes d’une girafe.
    .more = Elle leur raconte le temps qu’il fait là-haut, chez les étoiles.
tale-giraffe-sleepy-1 = Une girafe commence un bâillement, qui met très, très longtemps à arriver en haut.

tale-who-dinosaur = le dinosaure
tale-dinosaur-1 =
    { $group ->
        [feminine] Elles rencontrent un grand dinosaure timide, qui ne sort jamais sans son nounours.
       *[masculine] Ils rencontrent un grand dinosaure timide, qui ne sort jamais sans son nounours.
    }
    .more = { $hero } le comprend très bien.
tale-dinosaur-2 = Un dinosaure a fait tomber son nounours, et c’est bien bas pour lui.
    .more = { $hero } le lui tend et reçoit un câlin très délicat.
tale-dinosaur-sleepy-1 = Un dinosaure est couché comme une rangée de collines, son nounours sous le menton.

tale-who-snowman = le bonhomme de neige
tale-snowman-1 = Près des sapins, un bonhomme de neige sourit.
    .more = { $hero } lui remet un peu de neige sur le ventre.
tale-snowman-2 = Un bonhomme de neige demande si son nez est bien droit.
    .more = { $hero } le tourne un peu, et il sent de nouveau l’odeur des sapins.
tale-snowman-sleepy-1 = La neige tombe sur un bonhomme de neige et le borde, flocon après flocon.

tale-who-otter = la loutre
tale-otter-1 = Une loutre fait la planche, bercée par la rivière.
    .more = C’est le lit le plus doux qu’elle connaisse.
tale-otter-2 = Allongée sur la rivière, une loutre jongle avec son caillou préféré.
    .more = Elle montre à { $hero } comment le faire tenir sur le ventre.
tale-otter-sleepy-1 = Une loutre dérive, les yeux fermés, en tournant lentement sous la lune.

tale-who-bee = l’abeille
tale-bee-1 = Une abeille somnolente range son miel.
    .more = Elle laisse { $hero } lécher la cuillère.
tale-bee-2 = Une abeille n’arrive pas à ouvrir son pot de miel.
    .more = { $hero } y parvient, et garde les pattes collantes un bon moment.
tale-bee-sleepy-1 = Contre un pot de miel, une abeille ne fait plus bzz, mais seulement zzz.

tale-who-cow = la vache
tale-cow-1 = Dans un pré se tient une vache avec une cloche dorée.
    .more = Elle hoche la tête pour la faire entendre à { $hero }.
tale-cow-2 = Une vache s’entraîne à sauter par-dessus la lune.
    .more = Pour l’instant, elle réussit avec une pâquerette.
tale-cow-sleepy-1 = Une vache replie ses pattes dans l’herbe haute, et sa cloche tinte une dernière fois.

tale-who-piglet = le petit cochon
tale-piglet-1 = Un petit cochon tâte une flaque de boue du bout du pied.
    .more = Elle est à la bonne température, alors il plonge.
tale-piglet-2 = Voici un petit cochon qui a cueilli une fleur pour sa maman.
    .more = Il n’en a mangé qu’un tout petit bout.
tale-piglet-sleepy-1 = Près de sa flaque, un petit cochon rêve, et sourit dans son sommeil.

tale-who-pony = le poney
tale-pony-1 = Un poney tout ébouriffé arrive au trot avec une carotte.
    .more = Il la croque si fort que cela fait rire { $hero }.
tale-pony-2 = Un poney ne trouve plus sa carotte, car il a la crinière dans les yeux.
    .more = { $hero } lui fait une tresse, et la carotte réapparaît.
tale-pony-sleepy-1 = Un poney somnole, la tête basse, en soufflant de petits nuages tièdes.

tale-who-lion = le lion
tale-lion-1 = Voici un lion, bien bordé sous sa couverture.
    .more = Il demande poliment qu’on tapote son oreiller, et { $hero } s’en charge.
tale-lion-2 = Dans son lit, un lion essaie son rugissement du soir.
    .more = Le bruit est si petit que, pour l’entendre, { $hero } doit tendre l’oreille.
tale-lion-sleepy-1 = La crinière étalée sur l’oreiller, un lion ronronne comme un chaton.

tale-who-monkey = le singe
tale-monkey-1 = Un singe se laisse pendre à sa branche et dit bonsoir, la tête en bas.
    .more = Il offre à { $hero } la moitié de sa banane.
tale-monkey-2 = Un singe parle dans une banane.
    .more = C’est sa grand-mère au bout du fil, et elle embrasse tout le monde.
tale-monkey-sleepy-1 = Un singe a enroulé sa queue autour d’une branche, et l’arbre le berce.

tale-who-fish = le petit poisson
tale-fish-1 = Un petit poisson rayé s’approche et souffle trois bulles.
    .more = En éclatant, elles disent bonsoir, les, amis.
tale-fish-2 = Dans l’eau vit un poisson qui garde son pyjama rayé toute la journée.
    .more = { $hero } trouve que c’est une excellente idée.
tale-fish-sleepy-1 = Au creux des algues, un petit poisson se repose et fait une bulle à chaque rêve.

tale-who-ladybird = la coccinelle
tale-ladybird-1 = Sur une grande feuille, une coccinelle astique ses points.
    .more = { $hero } s’occupe de celui qu’elle n’arrive pas à atteindre.
tale-ladybird-2 = Une coccinelle invite tout le monde sur sa feuille.
    .more = Il n’y a de place que pour un orteil, mais c’est gentil quand même.
tale-ladybird-sleepy-1 = Une coccinelle compte ses points et s’endort au quatrième.

tale-who-seal = le phoque
tale-seal-1 = Un phoque tient un ballon en équilibre sur son nez.
    .more = Il le lance à { $hero }, qui l’attrape presque.
tale-seal-2 = Un phoque se dandine sur la neige, derrière son ballon.
    .more = { $hero } le lui renvoie, et il applaudit des deux nageoires.
tale-seal-sleepy-1 = Un phoque a fini de jouer et s’allonge dans la neige, la joue sur son ballon.

tale-who-bird = le petit oiseau
tale-bird-1 = Un petit oiseau raconte une histoire aux œufs de son nid.
    .more = { $hero } écoute bien, et l’un d’eux tapote pour avoir la suite.
tale-bird-2 = Il manque à un petit oiseau quelque chose de doux pour finir son nid.
    .more = { $hero } lui donne un brin de laine de son pyjama.
tale-bird-sleepy-1 = Un petit oiseau gonfle ses plumes et s’installe sur ses œufs bien chauds.

tale-who-caterpillar = la chenille
tale-caterpillar-1 = Une chenille sort la tête de la poire où elle dîne.
    .more = Elle vient de manger la cuisine, et elle attaque l’escalier.
tale-caterpillar-2 = À côté d’une poire, une chenille enlève ses chaussures.
    .more = { $hero } l’aide pour les onze dernières.
tale-caterpillar-sleepy-1 = Le ventre plein de poire, une chenille s’enroule pour rêver qu’elle a des ailes.

tale-who-crab = le crabe
tale-crab-1 = Un crabe passe de côté, son seau à la pince.
    .more = Par politesse, tout le monde marche de côté aussi.
tale-crab-2 = Un crabe a attrapé la lune dans son seau d’eau.
    .more = Il la montre à { $hero }, puis il la remet à la mer.
tale-crab-sleepy-1 = Un crabe range son seau et s’enfonce sous une couverture de sable.
