cardset-file-comment = Un ensemble de cartes Nightstand. Le commentaire au-dessus de chaque carte est son texte généré, qui n’est pas relu.

# Words that a spreadsheet may use, parted by commas.
cardset-words-yes = oui, vrai
cardset-words-no = non, faux
cardset-words-none = aucun, aucune

# A column's title, then other titles that are read as it.
cardset-column-name = Nom, carte, nom de la carte
cardset-column-kind = Genre, catégorie
cardset-column-side = Camp
cardset-column-tags = Étiquettes, élément, éléments
cardset-column-atk = ATQ, attaque
cardset-column-hp = PV, vie, points de vie
cardset-column-evolves-by = Évolue par
cardset-column-bases = Bases
cardset-column-enables = Permet
cardset-column-lasting = Durable
cardset-column-equips-enemy = Équipe un ennemi
cardset-column-as-equip = Comme Équipement
cardset-column-when = Quand
cardset-column-if = Si
cardset-column-if-tags = Si étiquettes
cardset-column-effect = Effet
cardset-column-target = Cible
cardset-column-only-tags = Seulement étiquettes
cardset-column-max-hp = PV max
cardset-column-amount = Valeur
cardset-column-plus-atk = Bonus ATQ
cardset-column-plus-hp = Bonus PV
cardset-column-armor = Armure
cardset-column-trait = Trait
cardset-column-stays = Reste
cardset-column-player = Joueur
cardset-column-find-kind = Genre cherché
cardset-column-find-cards = Cartes cherchées
cardset-column-per = Pour chaque
cardset-column-per-tags = Pour chaque étiquettes
cardset-column-up-to = Jusqu’à
cardset-column-on = Seulement sur
cardset-column-once = Une fois par partie
cardset-column-token = Jeton
cardset-column-flavour = Ambiance, texte d’ambiance
cardset-column-picture = Image
cardset-column-id = Id
cardset-column-text = Texte, capacité, capacités

cardset-first-name = Mes cartes
cardset-unnamed-card = Votre carte
picture-pack-first-name = Nos images
picture-first-title = Notre image { $number }
