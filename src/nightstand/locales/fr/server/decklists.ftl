# The words that decklists use, parted by commas. Case, accents and punctuation do not matter.
decklist-words-category = monstre, monstres, créature, créatures, tisse-rêve, tisse-rêves, humain, humains, ombre, ombres, équipement, équipements, terrain, terrains, ruse, ruses, tour, tours, astuce, astuces, piège, pièges, sorts, améliorations, métamorphoses, évolutions, durable, durables, autres
decklist-words-main = deck principal, paquet, principal, liste
decklist-words-sideboard = réserve
decklist-words-sideboard-flag = en réserve
decklist-words-yes = oui, vrai
decklist-words-total = total, au total, somme, sous-total
decklist-words-cards = carte, cartes
decklist-words-copies = exemplaires, exemplaire, fois
decklist-words-title = paquet, nom, titre, nom du deck
decklist-words-about = auteur, joueur, joueuse, jeu, commentaire, commentaires, remarque, remarques
decklist-words-marks = brillante, carte, cartes
decklist-words-and = et, de
decklist-words-numbers = un 1, une 1, deux 2, trois 3, quatre 4
decklist-words-name-column = nom, carte, cartes, nom de la carte
decklist-words-count-column = quantité, qté, nombre, nb, exemplaires
decklist-words-number-column = nombre
decklist-words-other-column = attaque, pv, numéro, coût, prix, niveau, catégorie, rareté, remarques, commentaire

decklist-title-line = // Deck : { $name }

deck-check-note = Remarque : { $text }
deck-check-problem = Problème : { $text }
deck-check-legal = Un deck valide de { $total } cartes.
deck-check-illegal =
    Deck non valide : { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }.
