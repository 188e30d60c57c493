refusal-cardset-refused =
    L’ensemble de cartes contient { $count ->
        [one] une erreur
       *[other] { $count } erreurs
    }. Rien n’a donc été importé.
refusal-cardset-too-many = Un ensemble compte au plus { $limit } cartes. Faites-en deux.
refusal-cardset-no-cards = Ce fichier ne contient aucune carte. Commencez chaque carte par une ligne [[card]] ou, dans un tableur, donnez à chacune une ligne sous l’en-tête.
refusal-cardset-no-header = Ce n’est pas un ensemble de cartes. Un tableur doit avoir un en-tête comme « Nom, Genre, ATQ, PV », et un fichier texte une ligne [[card]] avant chaque carte.
refusal-cardset-format = Cet ensemble est au format { $stated }, et ce Nightstand lit le format { $known }. Mettez Nightstand à jour pour l’ouvrir.
refusal-cardset-syntax = La ligne { $line } est illisible : { $text }. Mettez les mots entre "guillemets", fermez chaque crochet et ne donnez chaque champ qu’une fois, comme dans name = "Chat de lune".
refusal-cardset-card-needed = { $card } fait appel à cette carte. Modifiez-la ou supprimez-la d’abord.

cardset-at-row = Ligne { $row } : { $what }
cardset-mistake = « { $card } », champ « { $field } » : { $problem }
cardset-fault-picture = Choisissez l’image dans l’éditeur de cartes.
cardset-fault-twice = Cette carte figure deux fois. Retirez-en une, ou donnez-lui son propre nom et son propre id.
cardset-fault-name-taken = Une autre carte porte ce nom. Choisissez-en un autre, ou modifiez plutôt cette carte-là.
cardset-unknown-key = « { $key } » n’a pas de sens en tête du fichier. Seuls format et name y figurent, et chaque carte commence par [[card]].
cardset-changes-built-in = Ceci modifie la carte de base { $card }, qui garde tout ce qui n’est pas indiqué ici.
cardset-first-edition = Cette carte a été rééquilibrée depuis le format 1, et garde les valeurs de ce format pour ce qui n’est pas indiqué ici. Pour partir de la carte actuelle, indiquez le format 2.
cardset-no-atk = Cette valeur manque, et a été lue comme 0.
cardset-picture-left-out = L’image a été écartée. Ajoutez-la dans l’éditeur de cartes.
cardset-sheet-left-out = La feuille « { $sheet } » a été écartée, car elle n’a pas d’en-tête de cartes.
cardset-column-left-out = La colonne { $number }, « { $column } », a été écartée : ce n’est pas un champ de carte, ou elle figure deux fois.
cardset-row-left-out = « { $text } » a été écarté, car ce n’est pas une carte.
cardset-text-not-read = La colonne « { $column } » a été écartée. Le texte d’une carte découle de ses capacités, à choisir dans l’éditeur de cartes.
cardset-copied-id = Une autre carte a cet identifiant, donc celle-ci a été prise pour une nouvelle carte.
cardset-text-differs = Ceci n’a pas été lu : le texte d’une carte est écrit à partir de ses capacités. Pour le changer, modifiez les colonnes des capacités, ou utilisez l’éditeur de cartes.
cardset-read-as-renamed = Cette ligne a été lue comme un autre effet de « { $card } », la carte renommée au-dessus.
cardset-fault-stray-row = Aucune carte ne porte ce nom. Si la ligne est un autre effet de « { $card } », écrivez ce nom ici. Si c’est une nouvelle carte, donnez-lui un genre.
cardset-tags-full = Une carte peut avoir au plus { $limit } étiquettes. Retirez-en une pour en ajouter une autre.
