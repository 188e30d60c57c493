### The composed story, in the present tense. No name follows “de” or “que”, which would elide.

## Openings

bedtime-opening-cover =
    { $group ->
        [feminine] Il était une fois { $everyone }, presque prêtes à aller au lit, quand…
       *[masculine] Il était une fois { $everyone }, presque prêts à aller au lit, quand…
    }
bedtime-opening-first =
    { $group ->
        [feminine] Elles sortent sur la pointe des pieds, et voilà…
       *[masculine] Ils sortent sur la pointe des pieds, et voilà…
    }
bedtime-opening-1 = Un peu plus loin…
bedtime-opening-2 = Soudain, { $hero } entend un tout petit bruit. C’est…
bedtime-opening-3 = Et devine ce qui arrive ensuite ?
bedtime-opening-4 = « Regarde ! » chuchote { $hero }…
bedtime-opening-5 = Au détour du chemin…
bedtime-opening-6 = Tout à coup, tout doucement…
bedtime-opening-7 = { $hero } prend { $friend } par la patte, et…
bedtime-opening-8 = Au clair de la lune, on aperçoit…

## Every story

bedtime-tale-once =
    { $group ->
        [feminine] Ce soir, { $everyone } sont presque prêtes à aller au lit.
       *[masculine] Ce soir, { $everyone } sont presque prêts à aller au lit.
    }
bedtime-tale-end = Alors { $everyone } rentrent à petits pas, se blottissent sous la couette et ferment les yeux. Bonne nuit.

## The star who was lost

bedtime-plot-star-title = La petite étoile perdue
bedtime-plot-star-start = Toc, toc ! À la fenêtre, une petite étoile a perdu son chemin. « On va te ramener chez toi », dit { $hero }. En route !
bedtime-plot-star-friend-1 = « Sais-tu où habite notre petite étoile ? » demande { $friend }. La réponse vient tout bas : « Un peu plus loin. »
bedtime-plot-star-friend-2 = { $friend } entrouvre sa poche, et la petite étoile scintille pour dire bonsoir.
bedtime-plot-star-place-1 = « C’est ici, chez toi ? » chuchote { $friend }. « Pas tout à fait », répond la petite étoile.
bedtime-plot-star-place-2 = La petite étoile s’y plaît tant qu’elle brille un peu plus fort.
bedtime-plot-star-ride-1 = { $friend } garde la petite étoile bien au chaud pendant tout le voyage.
bedtime-plot-star-ride-2 = « Youpi », fait la petite étoile, tout bas.
bedtime-plot-star-end = Enfin, voici dans le ciel une place en forme d’étoile. { $hero } se met sur la pointe des pieds, et hop, la petite étoile est chez elle.

## The lullaby that slipped away

bedtime-plot-lullaby-title = La berceuse envolée
bedtime-plot-lullaby-start = Mais leur berceuse s’est envolée par la fenêtre, et personne ne peut dormir sans elle. « Allons la chercher », dit { $hero }.
bedtime-plot-lullaby-friend-1 = « As-tu entendu notre berceuse ? » demande { $friend }. La réponse vient tout bas : « Elle est partie par là. »
bedtime-plot-lullaby-friend-2 = Justement, un petit bout de berceuse passe dans l’air : la, la, lou. Elle n’est plus très loin.
bedtime-plot-lullaby-place-1 = Tout le monde tend l’oreille. Au loin, quelque chose fredonne.
bedtime-plot-lullaby-place-2 = Là, { $friend } trouve une petite note de la berceuse, encore tiède.
bedtime-plot-lullaby-ride-1 = La berceuse flotte juste devant : mmm, mmm, mmm.
bedtime-plot-lullaby-ride-2 = « Attends-nous, berceuse », appelle { $friend } de sa voix la plus douce.
bedtime-plot-lullaby-end = Enfin, voici la berceuse, roulée en boule sous une feuille. Elle s’est endormie toute seule ! { $hero } la soulève doucement, et elle se remet à fredonner.

## Goodnight to the world

bedtime-plot-goodnight-title = Bonne nuit, tout le monde
bedtime-plot-goodnight-start =
    { $group ->
        [feminine] « Oh ! dit { $hero }. On n’a pas dit bonne nuit au monde entier ! » Alors elles prennent une petite lampe et sortent sans bruit.
       *[masculine] « Oh ! dit { $hero }. On n’a pas dit bonne nuit au monde entier ! » Alors ils prennent une petite lampe et sortent sans bruit.
    }
bedtime-plot-goodnight-friend-1 = « Bonne nuit », dit { $friend }. « Bonne nuit », répond une voix tout ensommeillée.
bedtime-plot-goodnight-friend-2 = « Fais de beaux rêves », murmure { $friend }, et la promenade continue.
bedtime-plot-goodnight-place-1 =
    { $group ->
        [feminine] Là aussi, elles disent bonne nuit, et tout devient un peu plus calme.
       *[masculine] Là aussi, ils disent bonne nuit, et tout devient un peu plus calme.
    }
bedtime-plot-goodnight-place-2 = « Dors bien, joli petit coin », dit { $friend } en bâillant très fort.
bedtime-plot-goodnight-ride-1 =
    { $group ->
        [feminine] En chemin, elles souhaitent bonne nuit à tout ce qui passe.
       *[masculine] En chemin, ils souhaitent bonne nuit à tout ce qui passe.
    }
bedtime-plot-goodnight-ride-2 = « Bonne nuit, le vent. Bonne nuit, le ciel », chantonne { $friend }.
bedtime-plot-goodnight-end = Voilà, le monde entier a eu son bonsoir. Sauf toi ! « Bonne nuit, toi », chuchote { $hero }.

## Gathering a dream

bedtime-plot-dream-title = Des rêves plein les poches
bedtime-plot-dream-start = Mais à quoi rêver cette nuit ? « Allons cueillir un rêve », dit { $hero }. Et les voilà dehors, avec une taie d’oreiller toute vide.
bedtime-plot-dream-friend-1 = « Veux-tu venir dans notre rêve ? » demande { $friend }. La réponse est oui, bien sûr.
bedtime-plot-dream-friend-2 =
    { $group ->
        [feminine] Cela fait rire { $friend }, alors elles gardent ce petit rire pour leur rêve.
       *[masculine] Cela fait rire { $friend }, alors ils gardent ce petit rire pour leur rêve.
    }
bedtime-plot-dream-place-1 = « Il faut ça dans notre rêve », dit { $friend }, qui en glisse une pincée dans la taie d’oreiller.
bedtime-plot-dream-place-2 =
    { $group ->
        [feminine] Elles regardent longtemps, longtemps, pour en rêver tout à l’heure.
       *[masculine] Ils regardent longtemps, longtemps, pour en rêver tout à l’heure.
    }
bedtime-plot-dream-ride-1 = En chemin, { $friend } attrape un peu de brise pour le rêve.
bedtime-plot-dream-ride-2 = Petit à petit, la taie d’oreiller devient toute ronde et toute douce.
bedtime-plot-dream-end = Enfin, la taie d’oreiller est pleine. { $hero } regarde dedans : c’est le plus joli des rêves, assez grand pour tout le monde.

## Kisses, faces and cries

bedtime-tale-kiss-1 = Alors { $hero } s’arrête et fait un bisou à tout le monde. Smack ! Et toi, tu fais un bisou ?
bedtime-tale-kiss-2 = La nuit paraît bien grande, alors { $hero } envoie des bisous à la ronde. Smack ! Voilà qui va mieux.
bedtime-tale-wave-1 = Alors { $hero } s’arrête et fait coucou à tout le monde. Coucou ! Et toi, tu fais coucou ?
bedtime-tale-wave-2 = { $friend } traîne un peu derrière, alors { $hero } lui fait signe. Coucou ! Les revoilà ensemble.
bedtime-tale-hug-1 = Alors { $hero } s’arrête et fait un câlin à tout le monde. Mmm ! Et toi, tu fais un câlin ?
bedtime-tale-hug-2 = Il commence à faire frais, alors { $hero } serre tout le monde dans ses bras. Voilà qui va mieux.
bedtime-tale-clown-1 = Pour rire, { $hero } fait une drôle de grimace, et { $friend } attrape le fou rire. Et toi, tu sais en faire une ?
bedtime-tale-clown-2 =
    { $gender ->
        [feminine] Une plume vient chatouiller { $hero }, qui est très chatouilleuse. Quelle grimace ! Montre-moi comment c’était.
       *[masculine] Une plume vient chatouiller { $hero }, qui est très chatouilleux. Quelle grimace ! Montre-moi comment c’était.
    }
bedtime-tale-cat = Un chat arrive sur ses pattes de velours. « Miaou », dit-il. Et toi, tu sais faire le chat ?
bedtime-tale-chicken = Une poule dodue lève la tête de son nid. « Cot, cot, cot », dit-elle. Et toi, tu sais faire la poule ?
bedtime-tale-dog = Un gentil chien accourt en remuant la queue. « Ouaf, ouaf », dit-il. Et toi, tu sais faire le chien ?

## A family's own pictures

bedtime-tale-own-1 = Voici quelque chose que tu connais bien : « { $title } ». { $hero } regarde, regarde encore, et sourit.
bedtime-tale-own-2 = « Oh, regarde ! » dit { $hero }. C’est « { $title } ». Et toi, qu’est-ce que tu y vois ?
bedtime-tale-own-3 = Et voici une jolie surprise : « { $title } ». { $friend } voudrait rester là toute la nuit.

## The story pictures

bedtime-tale-owl = Sur une branche, une chouette lit un livre. Elle laisse { $hero } tourner la page.
bedtime-tale-snail = Un escargot arrive avec sa lanterne, lentement, lentement. Il leur éclaire le chemin.
bedtime-tale-hedgehog =
    { $group ->
        [feminine] Elles rencontrent un hérisson avec une pomme sur le dos. Il offre la première bouchée à { $hero }.
       *[masculine] Ils rencontrent un hérisson avec une pomme sur le dos. Il offre la première bouchée à { $hero }.
    }
bedtime-tale-whale = Une douce baleine sort de la mer. Elle leur souffle une fontaine d’étoiles.
bedtime-tale-turtle = Une tortue passe, une tasse de thé sur la carapace. Elle n’a pas renversé une goutte.
bedtime-tale-ducks = Un papa canard nage avec ses petits à la queue leu leu. { $hero } les compte : un, deux, trois.
bedtime-tale-sheep = Un mouton tout frisé s’entraîne à sauter. Hop, par-dessus la barrière ! Rien qu’à le regarder, { $hero } bâille.
bedtime-tale-butterfly = Un papillon ferme les tulipes pour la nuit. { $hero } lui prête le bout de son nez pour se reposer.
bedtime-tale-swan =
    { $gender ->
        [feminine] Sur le lac glisse la reine des cygnes. { $hero }, très polie, fait la révérence.
       *[masculine] Sur le lac glisse la reine des cygnes. { $hero }, très poli, fait la révérence.
    }
bedtime-tale-squirrel = Un écureuil compte ses châtaignes avant de dormir. { $hero } l’aide à trouver la dernière.
bedtime-tale-penguin =
    { $group ->
        [feminine] Elles rencontrent un manchot qui tient une glace. C’est pour avoir bien frais dans son lit, dit-il.
       *[masculine] Ils rencontrent un manchot qui tient une glace. C’est pour avoir bien frais dans son lit, dit-il.
    }
bedtime-tale-giraffe =
    { $group ->
        [feminine] Elles rencontrent une girafe si grande qu’elle frôle les étoiles. Elle se penche tout en bas pour les saluer.
       *[masculine] Ils rencontrent une girafe si grande qu’elle frôle les étoiles. Elle se penche tout en bas pour les saluer.
    }
bedtime-tale-dinosaur =
    { $group ->
        [feminine] Elles rencontrent un grand dinosaure timide, qui ne sort jamais sans son nounours. { $hero } le comprend très bien.
       *[masculine] Ils rencontrent un grand dinosaure timide, qui ne sort jamais sans son nounours. { $hero } le comprend très bien.
    }
bedtime-tale-snowman = Près des sapins, un bonhomme de neige sourit. { $hero } lui remet un peu de neige sur le ventre.
bedtime-tale-otter = Une loutre fait la planche, bercée par la rivière. C’est le lit le plus doux qu’elle connaisse.
bedtime-tale-bee = Une abeille somnolente range son miel. Elle laisse { $hero } lécher la cuillère.
bedtime-tale-moon =
    { $group ->
        [feminine] Elles trouvent une échelle qui monte jusqu’à la lune. Là-haut, la lune les accueille avec un sourire.
       *[masculine] Ils trouvent une échelle qui monte jusqu’à la lune. Là-haut, la lune les accueille avec un sourire.
    }
bedtime-tale-rainbow = Voici un arc-en-ciel qui ne sort que la nuit. { $hero } s’y laisse glisser, d’un nuage à l’autre.
bedtime-tale-castle = Tout là-haut, sur les nuages, se dresse un château. Dedans, même le roi est en pyjama.
bedtime-tale-cottage =
    { $group ->
        [feminine] Elles arrivent à une maisonnette douillette. Ça sent le pain grillé, et la porte est ouverte.
       *[masculine] Ils arrivent à une maisonnette douillette. Ça sent le pain grillé, et la porte est ouverte.
    }
bedtime-tale-tent =
    { $group ->
        [feminine] Elles trouvent une tente sous les étoiles. Tout le monde s’y serre, avec les pieds qui dépassent.
       *[masculine] Ils trouvent une tente sous les étoiles. Tout le monde s’y serre, avec les pieds qui dépassent.
    }
bedtime-tale-mushroom = Voici un champignon avec une toute petite porte. { $hero } frappe, et entend un tout petit ronflement.
bedtime-tale-apple-tree =
    { $group ->
        [feminine] Elles se reposent sous un vieux pommier. Ses feuilles font chut, chut, chut.
       *[masculine] Ils se reposent sous un vieux pommier. Ses feuilles font chut, chut, chut.
    }
bedtime-tale-island =
    { $group ->
        [feminine] Elles barbotent jusqu’à une petite île. Le sable est encore tiède de soleil.
       *[masculine] Ils barbotent jusqu’à une petite île. Le sable est encore tiède de soleil.
    }
bedtime-tale-carousel = Voici un manège. Un cheval de bois les fait tourner, tourner, de plus en plus lentement.
bedtime-tale-sunflowers =
    { $group ->
        [feminine] Elles passent sous trois grands tournesols, qui dodelinent de la tête.
       *[masculine] Ils passent sous trois grands tournesols, qui dodelinent de la tête.
    }
bedtime-tale-fountain = Voici une fontaine à vœux. { $hero } en fait un, et ne le dit à personne.
bedtime-tale-picnic = Dans une clairière, quelqu’un a laissé du lait et des biscuits. Il y en a juste assez pour tout le monde.
bedtime-tale-mountain =
    { $group ->
        [feminine] Elles grimpent sur une montagne à la couverture de neige. De là-haut, on voit la fenêtre de leur chambre.
       *[masculine] Ils grimpent sur une montagne à la couverture de neige. De là-haut, on voit la fenêtre de leur chambre.
    }
bedtime-tale-seashell = Sur une plage tranquille dort un gros coquillage. { $hero } y colle l’oreille et entend la mer respirer.
bedtime-tale-books =
    { $group ->
        [feminine] Elles trouvent une pile de livres haute comme une maison. Et toutes les histoires finissent bien.
       *[masculine] Ils trouvent une pile de livres haute comme une maison. Et toutes les histoires finissent bien.
    }
bedtime-tale-boat = Un petit bateau les attend. Tout le monde embarque, et les vagues les bercent doucement.
bedtime-tale-train = Voici le train de nuit, avec un oreiller sur chaque siège. Tchou, tchou, il les emmène par-delà les collines.
bedtime-tale-rocket =
    { $group ->
        [feminine] Elles trouvent une fusée qui ne fait aucun bruit. Trois, deux, un, et tout le monde s’envole.
       *[masculine] Ils trouvent une fusée qui ne fait aucun bruit. Trois, deux, un, et tout le monde s’envole.
    }
bedtime-tale-balloons =
    { $group ->
        [feminine] Elles montent dans un panier attaché à trois ballons. Le panier s’élève, léger comme une plume.
       *[masculine] Ils montent dans un panier attaché à trois ballons. Le panier s’élève, léger comme une plume.
    }
bedtime-tale-kite =
    { $group ->
        [feminine] Un cerf-volant se penche et leur tend sa ficelle. Elles s’y accrochent et planent au-dessus des arbres.
       *[masculine] Un cerf-volant se penche et leur tend sa ficelle. Ils s’y accrochent et planent au-dessus des arbres.
    }
bedtime-tale-sledge = Tout le monde s’installe sur une luge. Zou, elle glisse sur la neige toute douce.
bedtime-tale-tractor = Un tracteur rentre des champs en ronronnant. Tout le monde grimpe, et c’est { $hero } qui tient le volant.
bedtime-tale-umbrella =
    { $group ->
        [feminine] Elles retournent un parapluie, et cela fait un très bon bateau. Plic, ploc, chante la pluie.
       *[masculine] Ils retournent un parapluie, et cela fait un très bon bateau. Plic, ploc, chante la pluie.
    }
bedtime-tale-cloud =
    { $group ->
        [feminine] Un nuage passe, avec un lit dessus. Elles s’y installent, et le nuage les emporte tout doucement.
       *[masculine] Un nuage passe, avec un lit dessus. Ils s’y installent, et le nuage les emporte tout doucement.
    }
