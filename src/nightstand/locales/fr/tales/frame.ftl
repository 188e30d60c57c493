### What joins a plot to the row. $helper has its article, and never starts a sentence.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### Present tense. No name follows “de” or “que”, and $helper never follows “de” or “à”.

tale-opening-1 = Il était une fois { $everyone }, sur le point d’aller au lit.
tale-opening-2 = Ce soir, { $everyone } ont les dents brossées et le pyjama boutonné.
tale-opening-3 = Le soleil à peine couché, { $everyone } cherchent leurs chaussons.
tale-opening-4 = Dans une petite maison au bout du chemin vivent { $everyone }, et c’est l’heure du lit.
tale-opening-5 = Pas très loin d’ici, { $everyone } sont en train d’ouvrir leur lit.
tale-opening-6 = Par un soir comme celui-ci, { $everyone } sortent du bain.
tale-opening-7 = Une fois les jouets rangés, { $everyone } n’ont plus que la lampe à éteindre.
tale-opening-8 = Quand la première étoile s’allume, { $everyone } sont déjà dans l’escalier.
tale-opening-9 = Après le dîner, { $everyone } ont bu leur dernier verre d’eau.
tale-opening-10 = Il était une fois un soir bien tranquille, avec { $everyone } au milieu.

tale-dedication-1 = Cette histoire est pour { $child }, et elle a attendu toute la journée.
tale-dedication-2 = Installe-toi bien, { $child }, et écoute.
tale-dedication-3 = Es-tu bien à ton aise, { $child } ?
tale-dedication-4 = En voici une que la lune a gardée pour { $child }.
tale-dedication-5 = Approche, { $child }, car celle-ci commence tout bas.
tale-dedication-6 = Tout au fond du sac, il y a une histoire rien que pour { $child }.
tale-dedication-7 = Ouvre tes oreilles, { $child }, et laisse tes orteils se reposer.
tale-dedication-8 = Ce soir, tu viens aussi, { $child }, même en pyjama.

tale-gift-1 = Avant de les laisser partir, { $helper } leur offre { $thing }.
tale-gift-2 = « Ça peut servir », dit { $helper } en leur tendant { $thing }.
tale-gift-3 = En apprenant leur histoire, { $helper } va leur chercher { $thing }.
tale-gift-4 = Pour les remercier de leur visite, { $helper } leur donne { $thing }.
tale-gift-5 = Justement, { $helper } a { $thing } en trop, et leur en fait cadeau.
tale-gift-6 = Au moment du départ, { $helper } les rappelle et leur tend { $thing }.
tale-gift-7 = Après avoir bien réfléchi, { $helper } décide de leur donner { $thing }.
tale-gift-8 = « On ne sort jamais la nuit sans ça », dit { $helper }, qui leur confie { $thing }.

tale-find-1 = L’instant d’après, { $hero } trouve { $thing }.
tale-find-2 = Juste après, { $hero } manque de s’asseoir sur { $thing }.
tale-find-3 = Un peu plus loin attend { $thing }, avec une étiquette qui dit emporte-moi.
tale-find-4 = Puis un rayon de lune leur montre quelque chose, et c’est { $thing }.
tale-find-5 = En chemin, on ramasse { $thing } dont personne ne semble vouloir.
tale-find-6 = Sous une grande feuille, on découvre alors { $thing }.
tale-find-7 = Et que trouve-t-on juste après, sinon { $thing } ?
tale-find-8 = La nuit leur a laissé un cadeau, { $thing }.

tale-thanks-1 = Quelle chance d’avoir rencontré { $helper }.
tale-thanks-2 = Ainsi, { $helper } savait très bien ce qu’il leur fallait.
tale-thanks-3 = On confie à la brise un grand merci pour { $helper }.
tale-thanks-4 = Demain, c’est promis, { $helper } saura toute l’histoire.
tale-thanks-5 =
    { $group ->
        [feminine] Quelque part derrière elles, { $helper } sourit.
       *[masculine] Quelque part derrière eux, { $helper } sourit.
    }
tale-thanks-6 = Rien n’aurait été possible sans { $helper }.
tale-thanks-7 = Tout le monde est d’accord, { $helper } a un cœur en or.
tale-thanks-8 = On chuchote trois hourras pour { $helper }.

tale-homeward-1 = Maintenant, il est temps de rentrer.
tale-homeward-2 = Puis on prend le chemin du retour, plus lentement qu’à l’aller.
tale-homeward-3 = Cela fait assez d’aventures pour un soir.
tale-homeward-4 = D’un coup, on se rappelle comme les lits sont moelleux.
tale-homeward-5 = Il ne reste plus qu’à rentrer tranquillement.
tale-homeward-6 = Les pieds connaissent le chemin du retour, il suffit de les suivre.
tale-homeward-7 = Là-bas, la porte de la maison les attend.
tale-homeward-8 = Alors, patte dans la patte, on rentre par le chemin le plus calme.

tale-hush-1 = Les pas se font plus petits, et les voix plus douces.
tale-hush-2 = Même l’herbe a fini de chuchoter.
tale-hush-3 = Personne ne dit rien, et c’est très bien comme ça.
tale-hush-4 = La nuit recouvre tout, comme un grand édredon.
tale-hush-5 = Les paupières sont lourdes comme des prunes.
tale-hush-6 = On inspire lentement, et on souffle plus lentement encore.
tale-hush-7 = Un à un, les petits bruits s’endorment.
tale-hush-8 = L’air est tiède et calme, et il sent déjà la maison.
tale-hush-9 = Un bâillement passe de l’un à l’autre.
tale-hush-10 = Là-haut, les étoiles baissent un peu leur lumière.
tale-hush-11 = Tout est si calme qu’on entend la rosée se poser.
tale-hush-12 = Le monde entier ralentit, comme une toupie.
tale-hush-13 = Dans chaque nid, dans chaque terrier, quelqu’un se blottit.
tale-hush-14 = Le sommeil marche juste derrière, en chaussettes.

tale-aside-1 = { $friend } demande si on arrive bientôt, et { $hero } répond presque bientôt.
tale-aside-2 = Puis { $hero } s’arrête pour ôter un caillou de son chausson, mais c’est un raisin sec.
tale-aside-3 = On avance un moment à pas de géant, puis un moment à pas de fourmi.
tale-aside-4 = { $friend } se met à compter les étoiles, se trompe à sept et doit tout recommencer.
tale-aside-5 = La lune vient aussi, en se cachant un peu derrière les arbres.
tale-aside-6 = Un ventre gargouille, et chacun jure que ce n’est pas le sien.
tale-aside-7 = { $hero } invente une chanson de marche, avec un seul mot dedans, et ce mot est pom.
tale-aside-8 = À un croisement, on souffle sur un pissenlit, et on suit ses graines.
tale-aside-9 = { $friend } trouve un bâton juste à la bonne taille, et il n’y a rien de mieux au monde.
tale-aside-10 = On joue à deviner les couleurs, mais la nuit, tout est bleu.
tale-aside-11 = Une feuille descend en tournoyant, et { $hero } s’en fait un chapeau pour la suite.
tale-aside-12 = { $hero } porte { $friend } sur son dos, puis on échange, pour que ce soit juste.
tale-aside-13 = On s’arrête pour écouter, et on entend un crapaud, une feuille et le bruit de son cœur.
tale-aside-14 = Une étoile filante passe, et { $friend } fait un vœu, des crêpes pour demain.
tale-aside-15 = { $hero } s’aperçoit que son pyjama est boutonné de travers, et trouve que c’est plus joli.
tale-aside-16 = On marche un peu à reculons, pour voir d’où l’on vient.

tale-goodnight = Bonne nuit, { $everyone }, bonne nuit, la nuit, et bonne nuit à toi aussi.
tale-goodnight-child = Bonne nuit, { $everyone }, bonne nuit, la nuit, et bonne nuit, { $child }.
tale-together = { $first } { $second }
