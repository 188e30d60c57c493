serve-address = Nightstand est à l’adresse { $address }
serve-own-address = Sur cet ordinateur : { $address }
serve-scan = Scannez le code avec un téléphone pour jouer.
serve-other-addresses = Si les téléphones ne se connectent pas, essayez les autres adresses de cet ordinateur : { $addresses }
serve-no-network = Les téléphones ne peuvent pas joindre cette adresse. Pour eux, rejoignez un réseau Wi-Fi et relancez sans --host.
serve-keep-on = Laissez cet ordinateur allumé pendant la partie. Ctrl-C arrête le serveur ; toutes les tables sont conservées.

backup-written = La sauvegarde est dans { $path }.
backup-restored = La sauvegarde a été restaurée.

refusal-port-in-use = Le port { $port } est occupé. Nightstand tourne peut-être déjà ; sinon, choisissez-en un autre avec --port.
refusal-cannot-listen = Impossible d’écouter sur { $host }, port { $port } : { $cause }.
refusal-setting = { $name } ne peut pas valoir « { $value } » : { $cause }.
refusal-public-url = L’URL publique doit ressembler à https://games.example.org/ ou https://example.org/games/.
refusal-database-unopened = Impossible d’ouvrir la base de données { $db } : { $cause }.
refusal-database-damaged = La base de données { $db } est endommagée. Rien n’y a été modifié, et aucune sauvegarde n’a été remplacée. Arrêtez Nightstand, gardez ce fichier, et restaurez votre dernière sauvegarde dans un nouveau : nightstand restore BACKUP --db NEW. Si seul un index est endommagé, le fichier endommagé peut lui-même servir de sauvegarde.
refusal-database-no-home = La base de données { $db } est dans le dossier personnel d’un utilisateur qui n’existe pas sur cet ordinateur.
refusal-database-foreign = { $path } est la base de données d’un autre programme. Rien n’y a été modifié.
refusal-database-newer = La base de données vient d’une version plus récente : son schéma est le n° { $found }, et cette version connaît jusqu’au n° { $known }. Rien n’y a été modifié. Mettez Nightstand à jour pour l’utiliser.
refusal-database-url = La base de données doit être le chemin d’un fichier, ou une URL comme postgresql://user:password@host:5432/name. Dans un mot de passe, écrivez %40 pour @, %2F pour / et %25 pour %.
refusal-database-extra = PostgreSQL demande un complément. Installez-le avec : pip install "nightstand[postgres]"
refusal-database-missing = Il n’y a pas de base de données Nightstand à { $db }.
refusal-database-not-empty = La base de données contient déjà des tables ou des étagères. Restaurez dans une base neuve.
refusal-backup-exists = { $path } existe déjà et n’est pas une ancienne sauvegarde. Choisissez un autre nom, pour ne rien perdre.
refusal-backup-unwritten = Impossible d’écrire la sauvegarde dans { $path } : { $cause }.
refusal-backup-unrestored = Impossible de restaurer { $path } : { $cause }.
refusal-backup-copy-damaged = La nouvelle copie n’a pas pu être relue en entier : { $path } est resté tel quel. Son disque est peut-être défaillant ; essayez-en un autre.
refusal-backup-damaged = { $path } est endommagé, et rien n’a été restauré. Prenez une sauvegarde plus ancienne.
