## Who is asking

refusal-no-such-table = Aucune table n’a ce code. Vérifiez les lettres, ou redemandez le lien.
refusal-token-missing = Il faut un jeton, et aucun n’a été envoyé.
refusal-token-wrong = Ce jeton n’appartient à personne à cette table. Sa place a peut-être été transmise.
refusal-not-host = Seul l’hôte peut faire cela.
refusal-no-seat = Il faut avoir une place à la table pour faire cela.
refusal-not-your-kit = Chacun choisit pour soi. L’hôte ne choisit que pour les robots.
refusal-claim-used = Ce lien ne marche plus : il a déjà servi, ou la personne est revenue.
refusal-shelf-key = Il faut la clé d’une étagère, et aucune clé valable n’a été envoyée.
refusal-other-site = Une page d’un autre site ne peut pas se connecter à ce serveur.

## The table

refusal-already-started = La partie a déjà commencé.
refusal-not-started = La partie n’a pas encore commencé.
refusal-round-not-over = Cette partie n’est pas encore finie.
refusal-other-game = Cette table est préparée pour un autre jeu.
refusal-too-few-seats = Ce jeu demande au moins { $needed } joueurs, et la table en a { $seated }. Invitez quelqu’un ou ajoutez un robot.
refusal-seats-full = Les { $limit } places sont prises.
refusal-seats-changed = Les places ont changé entre-temps. Réessayez.
refusal-not-a-guest = Seule une personne qui a donné son nom peut changer de place.
refusal-table-crowded = Cette table compte déjà { $limit } personnes : elle est complète.
refusal-no-such-person = Cette personne n’est plus à cette table.
refusal-not-away = Ce n’est possible que pour une personne absente.
refusal-unknown-level = Aucun niveau de robot ne s’appelle « { $level } ». Ce jeu propose { $known }.
refusal-name-or-bot = Envoyez soit un nom, soit le niveau d’un robot avec, si besoin, son deck.
refusal-name-empty = Un nom doit avoir au moins une lettre.
refusal-name-too-long = Un nom peut avoir jusqu’à { $limit } caractères.
refusal-name-unprintable = Ce nom contient un caractère impossible à afficher.
refusal-text-too-long = Aucun coup n’accepte un texte de plus de { $limit } caractères.
refusal-table-storage-full = Cette table a enregistré { $megabytes } Mo de parties, soit sa part du serveur. Ouvrez une nouvelle table pour continuer.
refusal-round-too-long = Cette partie a atteint { $limit } coups. L’hôte peut l’arrêter et en lancer une autre.
refusal-id-reused = Cet identifiant a déjà servi pour un autre coup.

## Shelves

refusal-shelf-full = Votre étagère est pleine : elle contient jusqu’à { $items } objets et { $megabytes } Mo. Supprimez d’abord quelque chose.
refusal-shelves-full = Ce serveur n’a plus de place pour les decks et les images. La personne qui l’héberge peut relever la limite.
refusal-shelf-item-changed = Ceci a été modifié entre-temps sur un autre appareil. Rouvrez-le.
refusal-shelf-id = Sur une étagère, un identifiant doit avoir de 1 à { $limit } caractères affichables.

## The request

refusal-no-such-route = Il n’y a rien à cette adresse.
refusal-wrong-method = Cette adresse n’accepte pas cette méthode HTTP.
refusal-bad-request = La requête est incorrecte à « { $field } » : { $cause }.
refusal-not-json = Le corps n’est pas du JSON valide : { $cause }.
refusal-too-deep = Le JSON a plus de { $limit } niveaux d’imbrication.
refusal-too-large = C’est trop gros. La limite est ici de { $kilobytes } ko.
refusal-body-stalled = La requête s’est interrompue avant la fin.
refusal-qr-too-long = Un code QR contient ici jusqu’à { $limit } octets.

## The server

refusal-too-fast = Trop de requêtes à la fois. Réessayez dans { $seconds } s.
refusal-too-many-guesses = Trop de codes de table erronés. Réessayez dans { $seconds } s.
refusal-too-many-new-tables = Trop de nouvelles tables à la fois. Réessayez dans { $seconds } s.
refusal-too-many-tables = Ce serveur a atteint son nombre maximal de tables. Réessayez dans { $seconds } s.
refusal-too-many-sockets = Trop de connexions sont ouvertes. Réessayez dans { $seconds } s.
refusal-storage-damaged = La base de données du serveur est endommagée. Son hôte doit restaurer une sauvegarde : le terminal du serveur explique comment.
refusal-storage-away = Le serveur ne peut pas enregistrer pour l’instant : son disque est peut-être plein, ou sa base de données injoignable. La partie reprendra dès que possible.
refusal-work-failed = Le serveur n’a pas pu terminer. Il manque peut-être de mémoire.
refusal-server-fault = Un problème est survenu sur le serveur. S’il se reproduit, l’hôte peut arrêter cette partie et en lancer une autre.
refusal-page-not-built = La page n’a pas été construite. Lancez « make page ».
