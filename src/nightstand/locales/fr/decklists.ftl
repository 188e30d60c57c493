refusal-deck-refused =
    Ce deck n’est pas jouable. { $more ->
        [0] { $first }
        [one] { $first } Il y a un autre problème.
       *[other] { $first } Il y a { $more } autres problèmes.
    }
refusal-list-file-unopened = Impossible d’ouvrir le fichier { $file } : { $cause }.
refusal-list-too-large = Ce fichier est trop gros : une liste de cartes ne peut pas dépasser 1 Mo.
refusal-list-is-empty = Cette liste est vide. Écrivez une carte par ligne, par exemple « 3 Elfe ».
refusal-list-is-picture = C’est une image, pas une liste de cartes. Tapez ou collez la liste sous forme de texte.
refusal-list-is-document = C’est un PDF ou un document de traitement de texte. Copiez-en la liste et collez-la, ou enregistrez-la en texte brut.
refusal-list-is-other-workbook = Ce type de classeur ou d’archive est illisible ici. Enregistrez-le en XLSX ou en CSV, sans mot de passe.
refusal-list-is-binary = Ce fichier n’est pas du texte, donc pas une liste de cartes. Les fichiers texte, CSV, TSV, XLSX, XLS, ODS et .cod sont acceptés.
refusal-list-workbook-damaged = Ce classeur est endommagé. Ouvrez-le et enregistrez-le de nouveau en XLSX ou en CSV.
refusal-list-workbook-too-large = Ce classeur est trop gros une fois décompressé. Copiez seulement les cartes dans un nouveau classeur, ou enregistrez-les en CSV.
refusal-list-too-long = C’est trop long pour une liste de deck, qui compte au plus { $lines } lignes et { $words } mots.
refusal-list-line-too-long = Ce n’est pas une liste de deck : la ligne { $line } dépasse { $limit } caractères.
refusal-list-too-much-else = Ce texte contient trop de choses qui ne sont ni des noms de cartes ni des quantités. Copiez seulement les cartes et leurs quantités dans une nouvelle liste.
refusal-list-too-deep = Ce n’est pas une liste de deck : elle contient trop d’éléments, ou trop d’éléments imbriqués.
refusal-list-has-no-cards = Ce n’est pas une liste de deck : aucune carte n’y figure. Elle commence par « { $text } ». Écrivez une carte par ligne, par exemple « 3 Elfe ».
refusal-list-xml-entities = Ce fichier XML définit des entités ou renvoie à d’autres fichiers, ce qu’une liste de deck ne fait jamais. Enregistrez-le de nouveau depuis votre logiciel.
refusal-list-xml-damaged = Le XML est mal formé à la ligne { $line }. Enregistrez-le de nouveau depuis votre logiciel, ou collez la liste sous forme de texte.
refusal-list-count-column-unclear = Ligne { $line } : on ne sait pas quelle colonne donne les quantités : { $columns }. Nommez cette colonne « Quantité ».
refusal-list-broken-character = Ce fichier contient { $code }, qui n’est que la moitié d’un caractère. Retirez-le, ou enregistrez de nouveau le fichier.
list-sheet-hidden = La feuille « { $sheet } » a été laissée de côté, car elle est masquée.

decklist-at-line = Ligne { $line } : { $what }
decklist-or = { $first } ou { $second }
decklist-comma = { $first }, { $second }

decklist-unknown-card = « { $text } » ne désigne aucune carte. Vouliez-vous dire { $nearest } ?
decklist-no-such-card = « { $text } » ne désigne aucune carte.
decklist-pick-any = Choisir une autre carte
decklist-copies = Exemplaires
decklist-make-elsewhere = Seul l’hôte peut ajouter une carte, à un ensemble de sa propre étagère.
decklist-card-gone = « { $card } » n’est pas dans l’ensemble de cartes de ce deck. Choisissez l’ensemble qui la contient, ou retirez-la.
decklist-bad-count = La quantité dans « { $text } » n’est pas claire. Écrivez un seul nombre entier, par exemple 2.
decklist-corrected = « { $text } » a été lu comme { $card }.
decklist-or-other = « { $text } » a été lu comme { $card }. Si vous pensiez à { $other }, écrivez-le ainsi.
decklist-one-copy = « { $text } » n’a pas de quantité : un seul exemplaire a été compté.
decklist-no-copies = « { $text } » a été écarté, car sa quantité est 0.
decklist-sideboard-left-out = « { $text } » a été écarté, car ce jeu n’a pas de réserve.
decklist-maybe-sideboard = Les cartes à partir de « { $text } » sont à part, comme le serait une réserve. Elles restent dans le deck : retirez-les si c’en est une.
decklist-sheet-left-out = La feuille « { $sheet } » a été écartée. Le deck est lu dans la première feuille qui contient des cartes.
decklist-read-as-title = « { $text } » a été lu comme le titre du deck, pas comme une carte.
decklist-read-as-heading = « { $text } » a été lu comme un intertitre, pas comme une carte.
decklist-read-as-remark = « { $text } » a été lu comme une remarque sur { $card }. Si c’est une carte, mettez-la sur sa propre ligne.
decklist-total-differs = La liste annonce un total de { $stated }, mais ses lignes en donnent { $read }.

decklist-too-many-copies = Un deck compte au plus { $limit } cartes du même nom. Celui-ci a { $count } fois { $card }.
decklist-token = { $card } ne va pas dans un deck : seule une autre carte ou une règle la met en jeu.
decklist-too-many-cards = Un deck compte au plus { $limit } cartes. Celui-ci en a { $count }.
decklist-too-few-cards = Un deck compte au moins { $limit } cartes. Celui-ci en a { $count }.
decklist-under-house-minimum = La règle maison de cette table demande au moins { $limit } cartes. Ce deck en a { $count }.
decklist-limit-dreamweaver = Un deck compte au plus { $limit } cartes Tisse-rêves. Celui-ci en a { $count }.
decklist-limit-human = Un deck compte au plus { $limit } Humains. Celui-ci en a { $count }.
decklist-limit-shadow = Un deck compte au plus { $limit } Ombres. Celui-ci en a { $count }.
decklist-no-basic-monster = Un deck doit contenir au moins un Monstre qui se pose sans base.

decklist-advice-no-base = { $card } ne peut pas se jouer sans { $base }. Ajoutez cette carte au deck.
decklist-advice-no-trick = { $card } ne peut pas se jouer sans la Ruse { $trick }. Ajoutez-la au deck.
decklist-advice-no-result = Aucune carte de ce deck ne se joue avec { $card } : elle restera dans votre main.
decklist-advice-small = Avec { $count } cartes, le deck risque de s’épuiser, et chaque pioche manquée est alors un coup direct. La plupart des decks en ont { $usual } ou plus.
decklist-advice-few-monsters = Trop peu de Monstres qui se posent sans base : { $count } sur { $total } cartes, donc { $percent } % des mains de départ sont repiochées. Visez une carte sur trois.

decklist-kind-monster = Monstres
decklist-kind-dreamweaver = Tisse-rêves
decklist-kind-human = Humains
decklist-kind-shadow = Ombres
decklist-kind-equip = Équipements
decklist-kind-field = Terrains
decklist-kind-trick = Ruses
decklist-kind-trap = Pièges
