print-the-end = Fin
print-art-credit = Fait avec Nightstand. Les images utilisent Noto Emoji (Google, Apache 2.0) et game-icons.net (Lorc, Delapouite et d’autres, CC BY 3.0).
print-ruler = Cette ligne doit mesurer 100 mm. Sinon, réimprimez en taille réelle.
print-flip-long = bord long
print-flip-short = bord court

print-credit-story = Édition non officielle de Story Box: Dreams & Nightmares, de Prothière et Droit (Tiki Editions). Les images sont les nôtres.
print-credit-duel = Édition non officielle de Dreams and Nightmares, de K. Weikel. Valeurs, capacités et images sont les nôtres.
print-credit-bedtime = Édition non officielle de Tous au dodo, de Barc et Renou (Paille Éditions). Les images sont les nôtres.

print-making-story =
    Fabriquer la boîte
    Imprimez recto verso en taille réelle, retourné sur le { $flip }. Un papier épais convient le mieux.
    Découpez les cartes en suivant les repères des marges. Chacune mesure 63 × 88 mm et entre dans un protège-carte standard.
    La dernière feuille est le plateau. Ne la découpez pas.
    Si les dos sont décalés, mesurez l’écart et réimprimez avec un décalage.
print-making-duel =
    Fabriquer la boîte
    Imprimez recto verso en taille réelle, retourné sur le { $flip }. Un papier épais convient le mieux.
    Découpez les cartes en suivant les repères des marges. Chacune mesure 63 × 88 mm et entre dans un protège-carte standard.
    Les deux dernières feuilles forment un tapis. Il faut un deck et un tapis par personne ; une seule case Terrain suffit.
    Si les dos sont décalés, mesurez l’écart et réimprimez avec un décalage.
    Prévoyez des boutons ou des dés pour compter les dégâts.
print-making-bedtime =
    Fabriquer la boîte
    Imprimez en recto seul, en taille réelle.
    Collez les planches de tuiles sur du carton épais, puis découpez le contour de chaque tuile. Les doigts doivent en sentir la forme.
    Découpez les animaux en suivant les repères des marges.
    Trouvez un sac en tissu, ou une taie d’oreiller.
    Des tuiles faites maison peuvent se défaire : restez près d’un petit enfant qui joue.

print-rules-story =
    Mise en place
    De 2 à 8 personnes partagent un seul score.
    Posez le plateau côté Histoire. Mélangez et donnez 3 cartes à chacun. Gardez les vôtres pour vous.
    Préparez un minuteur de 2 minutes.

    Raconter
    N’importe qui commence : posez une carte face visible sur le plateau et lancez une histoire. Démarrez le minuteur.
    Il n’y a pas de tour. Quand vous voulez, posez une carte par-dessus, racontez la suite et repiochez jusqu’à 3.
    Quand le minuteur sonne, tout s’arrête. Rangez les mains et la pioche.

    Se souvenir
    Retournez le plateau. La dernière personne à avoir joué retourne la pile, sans en changer l’ordre, et la prend.
    Elle dit ce que montre la carte du dessus, ou ce qui a été raconté avec, puis la retourne. Juste : +2. Faux : −1.
    Ou bien elle désigne une personne pour répondre. Juste : +1. Faux : −1.
    Les autres peuvent seulement signaler qu’ils se rappellent la carte, ou qui l’a jouée. Une réponse soufflée compte comme une aide.
    Posez la carte face visible à côté de ses points, et passez la pile à gauche.

    Indices
    Vingt dos indiquent un animal, un objet, un lieu ou un personnage. Un indice ne limite jamais ce que vous racontez.

    Le score
    Quand la pile est vide, additionnez les points et cherchez votre palier sur le plateau.

    Pour les experts
    Racontez un rêve et un cauchemar pendant les mêmes 2 minutes, sur deux piles d’au moins 8 cartes chacune.
    Les deux piles restent sur la table. À votre tour, choisissez celle dont vous retrouverez la prochaine carte.
print-rules-duel =
    Mise en place
    Tirez au sort le Tisse-rêves et le Tisse-cauchemars, puis qui commence.
    Mélangez et piochez 7 cartes. Sans Monstre à poser, montrez votre main et piochez-en une autre.
    Qui reçoit 3 coups directs a perdu.

    Votre tour
    Piochez une carte. Si votre deck est vide, vous recevez un coup direct.
    Posez au plus une créature. Votre rangée en contient 3. Sa capacité s’active à son arrivée.
    Ajoutez un Équipement par créature, 2 au plus sur chacune. Jouez des Ruses. Posez des Pièges face cachée, 3 au plus.
    Jouez un Terrain s’il n’y en a pas. Il vaut pour les deux camps.
    Une attaque met fin à votre tour.
    À votre premier tour, jouez au plus une créature, un Équipement et un Terrain. Qui commence n’attaque pas ce tour-là.

    Attaquer
    Retirez l’ATQ de l’attaquant des PV de la cible. Les dégâts restent. À 0, la cible va dans les Limbes avec ses Équipements.
    Les Monstres et les cartes Tisse-rêves s’attaquent entre eux. S’il n’y en a aucun en face, ils frappent le Tisseur.
    Les Humains et les Ombres attaquent toute créature, jamais le Tisseur, et ne protègent pas le leur.
    Quand votre créature est attaquée ou blessée, votre plus ancien Piège applicable se déclenche. Un seul par attaque.

    Repos
    Chez le Tisse-rêves, un Monstre Cauchemar qui attaque ou utilise une capacité se repose pendant le tour suivant de son camp. De même pour un Monstre Rêve chez le Tisse-cauchemars.

    Amélioration, Métamorphose et Fusion
    La base, ou les deux bases d’une Fusion, doit être en jeu depuis un tour précédent.
    Jouez la Ruse et posez le résultat par-dessus. Les dégâts s’effacent, 2 Équipements au plus restent, et il peut attaquer aussitôt.

    Ruses durables
    Une Ruse durable reste près de vos Pièges pendant trois de vos tours, celui-ci compris, puis va dans les Limbes.

    Decks
    Au plus 60 cartes, 3 du même nom, 3 cartes Tisse-rêves, 3 Humains et 3 Ombres.
print-rules-bedtime =
    Mise en place
    De 2 à 4 personnes, dès 3 ans. Chacun choisit un animal.
    Pour chaque personne, mettez dans le sac un doudou, un haut de pyjama, un bas de pyjama, une brosse à dents et deux tuiles chausson.
    Ajoutez le chat, la poule, le chien, les deux bisous, les deux clowns et 9 images d’histoire au choix.
    Le plus jeune commence, puis on tourne vers la gauche.

    Ton tour
    Cherche dans le sac sans regarder, et sors une tuile.
    Un objet qui manque à ton animal reste devant toi. Une seule tuile chausson suffit.
    Un objet que tu as déjà s’offre à quelqu’un qui ne l’a pas, ou retourne dans le sac.
    Une image d’histoire rejoint la rangée, au milieu.
    Un bisou : embrasse tout le monde, ajoute-le à la rangée et pioche encore.
    Un clown : fais une grimace et ajoute-le à la rangée.
    Le chat, la poule ou le chien : imite son cri et ajoute-le à la rangée.

    L’histoire
    Le premier animal qui a ses cinq objets est prêt pour le lit, et c’est lui qui commence l’histoire.
    À tour de rôle, racontez un petit bout sur la tuile suivante, avec les bisous, les grimaces et les cris.
    Si la rangée est courte, piochez une ou deux images de plus.
    Puis donnez à chacun ce qui lui manque, et bordez les animaux.

print-story-board =
    .story = Histoire
    .pile = L’histoire
    .timer = Deux minutes, dès la première carte
    .expert = Pour les experts : deux histoires, d’au moins 8 cartes chacune
    .dream = Rêve
    .nightmare = Cauchemar
    .score = Score
    .alone = Retrouvée sans aide
    .helped = Retrouvée avec de l’aide
    .forgotten = Oubliée
print-band-lowest = Jusqu’à { $top }
print-band-highest = { $bottom } et plus
print-duel-mat =
    .creature = Créature
    .equips = Les Équipements se glissent dessous, en travers
    .trap = Piège
    .tricks = Ruses durables
    .hits = Coups directs
    .field = Terrain
    .centre = Au centre, pour les deux camps
    .deck = Deck
    .limbo = Limbes
    .atk = ATQ
    .hp = PV
