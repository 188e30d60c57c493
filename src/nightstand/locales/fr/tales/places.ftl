### Pictures of places: two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### Present tense. No name follows “de” or “que”, and $helper never follows “de” or “à”.

tale-moon-1 =
    { $group ->
        [feminine] Elles trouvent une échelle qui monte jusqu’à la lune.
       *[masculine] Ils trouvent une échelle qui monte jusqu’à la lune.
    }
    .more = Là-haut, la lune les accueille avec un sourire.
tale-moon-2 = Une longue échelle est appuyée contre la lune.
    .more = { $hero } monte lui dire bonsoir et redescend avec les pattes argentées.
tale-moon-sleepy-1 = En haut de son échelle, la lune remonte un bout de nuage jusqu’à son menton.

tale-rainbow-1 = Voici un arc-en-ciel qui ne sort que la nuit.
    .more = { $hero } s’y laisse glisser, d’un nuage à l’autre.
tale-rainbow-2 = Un arc-en-ciel a veillé tard, pour voir à quoi ressemble la nuit.
    .more = On passe dessous, et on ressort avec des rayures.
tale-rainbow-sleepy-1 = Un arc-en-ciel éteint ses couleurs une à une, et laisse le violet en veilleuse.

tale-castle-1 = Tout là-haut, sur les nuages, se dresse un château.
    .more = Dedans, même le roi est en pyjama.
tale-castle-2 = Un château dans les nuages baisse son pont-levis.
    .more = Les gardes font une bataille d’oreillers, et c’est { $hero } qui gagne.
tale-castle-sleepy-1 = Au château des nuages, les fenêtres s’éteignent, une tour après l’autre.

tale-cottage-1 =
    { $group ->
        [feminine] Elles arrivent à une maisonnette douillette.
       *[masculine] Ils arrivent à une maisonnette douillette.
    }
    .more = Ça sent le pain grillé, et la porte est ouverte.
tale-cottage-2 = Au tournant, voici une maisonnette dont la cheminée fume.
    .more = Quand { $hero } marche sur le paillasson, il dit bienvenue à haute voix.
tale-cottage-sleepy-1 = Dans une maisonnette, le feu baisse et la bouilloire a fini de chanter.

tale-tent-1 =
    { $group ->
        [feminine] Elles trouvent une tente sous les étoiles.
       *[masculine] Ils trouvent une tente sous les étoiles.
    }
    .more = Tout le monde s’y serre, avec les pieds qui dépassent.
tale-tent-2 = Quelqu’un a monté une tente, avec une lampe allumée dedans.
    .more = { $hero } fait des ombres sur la toile, et l’une d’elles lui répond.
tale-tent-sleepy-1 = D’une tente sous les étoiles vient un bruit de fermeture éclair, puis plus rien.

tale-mushroom-1 = Voici un champignon avec une toute petite porte.
    .more = { $hero } frappe, et entend un tout petit ronflement.
tale-mushroom-2 = La porte d’un champignon s’ouvre, et un tout petit monsieur secoue un tout petit tapis.
    .more = { $hero } se retient d’éternuer.
tale-mushroom-sleepy-1 = Devant la porte d’un champignon, six minuscules paires de bottes ont fini leur journée.

tale-apple-tree-1 =
    { $group ->
        [feminine] Elles se reposent sous un vieux pommier.
       *[masculine] Ils se reposent sous un vieux pommier.
    }
    .more = Ses feuilles font chut, chut, chut.
tale-apple-tree-2 = Un pommier baisse une branche sur leur passage.
    .more = Il gardait sa pomme la plus rouge pour { $hero }.
tale-apple-tree-sleepy-1 = Un vieux pommier berce ses pommes, chacune au bout de sa petite queue.

tale-island-1 =
    { $group ->
        [feminine] Elles barbotent jusqu’à une petite île.
       *[masculine] Ils barbotent jusqu’à une petite île.
    }
    .more = Le sable est encore tiède de soleil.
tale-island-2 = Voici une île avec un seul palmier.
    .more = { $hero } l’explore en entier, ce qui fait neuf pas.
tale-island-sleepy-1 = Autour d’une petite île, les vagues viennent et s’en vont, viennent et s’en vont.

tale-carousel-1 = Voici un manège.
    .more = Un cheval de bois les fait tourner, tourner, de plus en plus lentement.
tale-carousel-2 = Un cheval de manège demande ce que ça fait d’aller tout droit.
    .more = { $hero } lui explique tout.
tale-carousel-sleepy-1 = Un manège fait son dernier tour, et sa musique s’arrête, note après note.

tale-sunflowers-1 = On passe sous trois grands tournesols.
    .more = { $hero } reçoit une graine, tombée droit dans sa poche.
tale-sunflowers-2 = Trois tournesols se disputent pour savoir qui est le plus grand.
    .more = { $hero } les mesure et déclare qu’ils ont tous gagné.
tale-sunflowers-sleepy-1 = Trois tournesols s’appuient l’un sur l’autre, tournés du côté où viendra le matin.

tale-fountain-1 = Voici une fontaine à vœux.
    .more = { $hero } en fait un, et ne le dit à personne.
tale-fountain-2 = Une fontaine lance des gouttes en l’air et les rattrape.
    .more = Elle en rate une, qui atterrit sur { $hero }.
tale-fountain-sleepy-1 = Une fontaine ne fait plus que murmurer, avec tous ses vœux couchés au fond.

tale-picnic-1 = Dans une clairière, quelqu’un a laissé du lait et des biscuits.
    .more = Il y en a juste assez pour tout le monde.
tale-picnic-2 = Sur une nappe attendent du lait, des biscuits et un mot qui dit servez-vous.
    .more = { $hero } repart avec une moustache blanche.
tale-picnic-sleepy-1 = Sur une nappe de pique-nique, on s’arrête pour une dernière gorgée de lait tiède.

tale-mountain-1 =
    { $group ->
        [feminine] Elles grimpent sur une montagne à la couverture de neige.
       *[masculine] Ils grimpent sur une montagne à la couverture de neige.
    }
    .more = De là-haut, on voit la fenêtre de leur chambre.
tale-mountain-2 = Une montagne enneigée leur barre le chemin.
    .more = { $hero } dit pardon, et elle se pousse un peu.
tale-mountain-sleepy-1 = Une montagne a mis son bonnet de neige et ne bouge plus du tout.

tale-seashell-1 = Sur une plage tranquille dort un gros coquillage.
    .more = { $hero } y colle l’oreille et entend la mer respirer.
tale-seashell-2 = Un coquillage sonne sur le sable, et { $hero } décroche.
    .more = C’est la mer, qui appelle pour prendre des nouvelles.
tale-seashell-sleepy-1 = Sur le sable frais, un coquillage dit chut à tous ceux qui passent.

tale-books-1 =
    { $group ->
        [feminine] Elles trouvent une pile de livres haute comme une maison.
       *[masculine] Ils trouvent une pile de livres haute comme une maison.
    }
    .more = Et toutes les histoires finissent bien.
tale-books-2 = Une pile de livres fait un escalier, avec une bougie tout en haut.
    .more = { $hero } grimpe en lisant un peu de chaque marche.
tale-books-sleepy-1 = Près d’une bougie dort une pile de livres, chaque histoire sous sa couverture.

tale-bath-1 = Au milieu du chemin, il y a une baignoire pleine de mousse.
    .more = { $hero } s’en fait une barbe et prend un air très savant.
tale-bath-2 = Un canard en plastique navigue dans une baignoire, entre des montagnes de mousse.
    .more = { $hero } lui fait quelques vagues, pour l’aventure.
tale-bath-sleepy-1 = Dans un bain tiède, les dernières bulles éclatent sans réveiller le canard.

tale-sandcastle-1 = Sur la plage se dresse un château de sable, drapeau au vent.
    .more = { $hero } ajoute une tour, pour les invités.
tale-sandcastle-2 = On frappe à un château de sable, et une crevette vient ouvrir.
    .more = C’est la reine, mais seulement jusqu’à la marée.
tale-sandcastle-sleepy-1 = La brise est tombée, et le drapeau d’un château de sable se repose.

tale-slide-1 = Un toboggan brille sous les étoiles, et personne ne fait la queue.
    .more = { $hero } descend une fois sur les fesses et une fois sur le ventre.
tale-slide-2 = Pour continuer, il faut descendre un grand toboggan.
    .more = On fait le petit train, et on arrive en tas, en riant.
tale-slide-sleepy-1 = Dans le square désert, seul le clair de lune glisse encore sur le toboggan.

tale-pond-1 = Voici une mare, où des lucioles dansent sur les nénuphars.
    .more = { $hero } traverse de feuille en feuille et ne se mouille qu’un pied.
tale-pond-2 = { $hero } se penche sur une mare et y voit quelqu’un avec le même pyjama.
    .more = Les deux se font coucou exactement en même temps.
tale-pond-sleepy-1 = Sur une mare, les nénuphars se ferment, et un dernier rond s’en va jusqu’au bord.

tale-barn-1 = La porte d’une grange rouge est ouverte, et tout est doré dedans.
    .more = { $hero } saute dans le foin et ressort avec une tête d’épouvantail.
tale-barn-2 = Il y a de la musique dans la grange, car c’est le bal des mulots.
    .more = { $hero } entre dans la ronde, en faisant attention aux queues.
tale-barn-sleepy-1 = D’une grange viennent une odeur de foin tiède et un bruit de respirations lentes.

tale-lighthouse-1 = On monte dans un phare rayé, cent marches qui tournent.
    .more = Là-haut, { $hero } a le droit de faire un clin de lumière à un bateau.
tale-lighthouse-2 = Un phare tourne son grand rayon pour voir qui arrive.
    .more = Puis il le pose par terre devant leurs pieds, comme un tapis.
tale-lighthouse-sleepy-1 = Un phare caresse la mer de sa lumière, pour que les bateaux s’endorment.

tale-strawberries-1 = Le chemin traverse un carré de fraises, où attend un panier.
    .more = C’est une pour le panier, une pour { $hero }, jusqu’au bout de la rangée.
tale-strawberries-2 = Voici des fraises, dont une est encore toute verte.
    .more = { $hero } lui dit qu’elle est très jolie, et elle rougit.
tale-strawberries-sleepy-1 = Sous leurs feuilles, les fraises se reposent et se sucrent tout doucement.

tale-swing-1 = À la branche d’un grand arbre pend une balançoire.
    .more = { $hero } monte assez haut pour toucher une étoile du bout du pied.
tale-swing-2 = Une balançoire a attendu toute la journée que quelqu’un vienne.
    .more = Chacun a droit à dix poussées, et une de plus pour la route.
tale-swing-sleepy-1 = Une balançoire vide va et vient, un peu moins chaque fois, puis s’arrête.
