### Pictures of rides: two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### Present tense. No name follows “de” or “que”, and $helper never follows “de” or “à”.

tale-boat-1 = Un petit bateau les attend.
    .more = Tout le monde embarque, et les vagues les bercent doucement.
tale-boat-2 = Un voilier cherche un équipage.
    .more = { $hero } est capitaine, et tout le monde souffle dans la voile.
tale-boat-sleepy-1 = Un petit voilier les ramène, et l’eau clapote doucement contre la coque.

tale-train-1 = Voici le train de nuit, avec un oreiller sur chaque siège.
    .more = Tchou, tchou, il les emmène par-delà les collines.
tale-train-2 =
    { $group ->
        [feminine] Le train de nuit s’arrête exprès pour elles.
       *[masculine] Le train de nuit s’arrête exprès pour eux.
    }
    .more = Le billet coûte un bâillement, et { $hero } paie pour tout le monde.
tale-train-sleepy-1 = Dans le train de nuit, les lampes baissent, et les roues répètent on arrive, on arrive.

tale-rocket-1 =
    { $group ->
        [feminine] Elles trouvent une fusée qui ne fait aucun bruit.
       *[masculine] Ils trouvent une fusée qui ne fait aucun bruit.
    }
    .more = Trois, deux, un, et tout le monde s’envole.
tale-rocket-2 = Une fusée leur propose un raccourci, par-derrière les étoiles.
    .more = { $hero } flotte la tête en bas pendant tout le trajet.
tale-rocket-sleepy-1 = Une fusée coupe son moteur et les laisse descendre, lentement, comme une feuille.

tale-balloons-1 =
    { $group ->
        [feminine] Elles montent dans un panier attaché à trois ballons.
       *[masculine] Ils montent dans un panier attaché à trois ballons.
    }
    .more = Le panier s’élève, léger comme une plume.
tale-balloons-2 = Trois ballons passent avec un panier vide, et on grimpe dedans.
    .more = Vus d’en haut, les champs ressemblent à un grand édredon.
tale-balloons-sleepy-1 = Trois ballons fatigués les portent au ras de l’herbe, un peu plus bas à chaque soupir.

tale-kite-1 = Un cerf-volant se penche et leur tend sa ficelle.
    .more =
        { $group ->
            [feminine] Elles s’y accrochent et planent au-dessus des arbres.
           *[masculine] Ils s’y accrochent et planent au-dessus des arbres.
        }
tale-kite-2 = Un cerf-volant cherche quelqu’un pour tenir sa ficelle.
    .more = { $hero } l’attrape, et tout le monde avance à grands bonds.
tale-kite-sleepy-1 = Un cerf-volant montre le chemin sur un reste de brise, en traînant ses rubans ensommeillés.

tale-sledge-1 = Tout le monde s’installe sur une luge.
    .more = Zou, elle glisse sur la neige toute douce.
tale-sledge-2 = En haut d’une pente enneigée, une luge trépigne d’impatience.
    .more = { $hero } monte devant et gobe des flocons jusqu’en bas.
tale-sledge-sleepy-1 = Une luge les emporte sous une grosse couverture, et la neige chuchote à peine.

tale-tractor-1 = Un tracteur rentre des champs en ronronnant.
    .more = Tout le monde grimpe, et c’est { $hero } qui tient le volant.
tale-tractor-2 = Un tracteur les emmène à travers un champ plein de bosses.
    .more = { $hero } chante, et la chanson sort toute tremblotante.
tale-tractor-sleepy-1 = Dans la paille, derrière un tracteur très lent, on regarde passer les étoiles.

tale-umbrella-1 =
    { $group ->
        [feminine] Elles retournent un parapluie, et cela fait un très bon bateau.
       *[masculine] Ils retournent un parapluie, et cela fait un très bon bateau.
    }
    .more = Plic, ploc, chante la pluie.
tale-umbrella-2 = Un parapluie passe en flottant, à l’envers, et on monte à bord.
    .more = Il traverse en tournoyant la plus grande flaque du monde.
tale-umbrella-sleepy-1 = On dérive dans un parapluie, et la pluie ne fait plus qu’une goutte, et une goutte, et une goutte.

tale-cloud-1 = Un nuage passe, avec un lit dessus.
    .more =
        { $group ->
            [feminine] Elles s’y installent, et le nuage les emporte tout doucement.
           *[masculine] Ils s’y installent, et le nuage les emporte tout doucement.
        }
tale-cloud-2 = Un lit arrive sur un nuage, et personne n’interdit de sauter dessus.
    .more = Alors on rebondit pendant deux kilomètres.
tale-cloud-sleepy-1 = On s’enfonce dans un lit posé sur un nuage, et c’est lui qui fait le chemin.

tale-bus-1 = Voici le bus de nuit, toutes fenêtres allumées.
    .more = C’est { $hero } qui appuie sur le bouton.
tale-bus-2 = On prend un bus où tous les passagers sont en robe de chambre.
    .more = Le chauffeur annonce les arrêts, rue des Pantoufles et place de l’Oreiller.
tale-bus-sleepy-1 = Le dernier bus ronronne, et les têtes se font lourdes contre la vitre.

tale-bicycle-1 = Contre une barrière attend un vélo, avec un panier de fleurs.
    .more = { $hero } pédale, et { $friend } voyage au milieu des marguerites.
tale-bicycle-2 = Un vélo fait dring tout seul et propose de les emmener.
    .more = Il sème des pétales tout le long de la descente.
tale-bicycle-sleepy-1 = Un vélo les descend en roue libre, avec un cliquetis de plus en plus lent.

tale-plane-1 = Un petit avion se pose tout près et ouvre sa porte.
    .more = Par le hublot, { $hero } goûte un bout de nuage.
tale-plane-2 = On lance l’hélice d’un petit avion, et c’est le décollage.
    .more = { $hero } dessine une grande boucle dans le ciel.
tale-plane-sleepy-1 = Un petit avion les emporte en planant, au-dessus de tous les toits endormis.

tale-scooter-1 = Voici une trottinette, avec un ballon attaché au guidon.
    .more = { $hero } pousse du pied, et tout le monde s’accroche derrière.
tale-scooter-2 = Un ballon promène sa trottinette.
    .more = Il les laisse monter et les soulève à chaque bosse.
tale-scooter-sleepy-1 = Une seule poussée de trottinette les mène loin, et le ballon dodeline derrière.

tale-wagon-1 = Dans un chariot rouge, un nounours se pousse pour faire de la place.
    .more = Chacun tire à son tour, sauf le nounours.
tale-wagon-2 = Un petit chariot rouge est coincé, avec un nounours à bord.
    .more = { $hero } le pousse et saute dedans quand il repart.
tale-wagon-sleepy-1 = On se pelotonne contre un nounours, dans un chariot rouge qui roule tout doucement.
