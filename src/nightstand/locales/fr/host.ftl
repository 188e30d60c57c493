host-title = Page de l’hôte
host-about = Cette page n’est que pour vous. Quiconque a son lien peut ouvrir ou supprimer toutes les étagères.
host-shelves = Étagères
host-shelves-how = Une famille qui a perdu son étagère la retrouve avec un nouveau lien. Ses autres appareils y gardent accès.
host-shelves-none = Personne ne garde encore rien ici.
host-search = Chercher un nom ou un joueur
host-more = Afficher la suite
host-shelf-unnamed = Une étagère sans nom
host-shelf-items =
    { $count ->
        [one] { $count } élément
       *[other] { $count } éléments
    }
host-changed = modification : { $date }
host-link = Nouveau lien
host-link-for = Nouveau lien pour { $name }
host-link-how = Scannez ceci avec l’appareil de la famille. Quiconque l’a peut écouter, modifier ou supprimer tout ce qui est sur l’étagère.
host-link-here = Ouvrir sur cet appareil
host-delete = Supprimer { $name }
host-delete-title = Supprimer « { $name } » ?
host-delete-text = Ses decks, photos, histoires et enregistrements seront supprimés pour tout le monde. C’est définitif.
host-deleted = L’étagère est supprimée.
host-tables = Tables en cours
host-tables-none = Aucune table n’a servi ces 12 dernières heures.
host-table-lobby = En attente
host-table-playing = En jeu
host-table-over = Terminée
host-watch = Regarder
host-watch-table = Regarder la table { $code }
host-backup = Sauvegarde
host-backup-how = Un seul fichier avec toutes les tables et les étagères, fait sans arrêter le jeu. Gardez-le pour vous, sur un autre disque.
host-backup-save = Enregistrer une sauvegarde
refusal-host-key = Cette page ne s’ouvre qu’avec le lien que Nightstand affiche dans son terminal. Un lien dure 30 jours. Pour en avoir un autre, lancez : nightstand host-link
refusal-no-such-shelf = Il n’y a pas d’étagère { $id }. Elle a peut-être été supprimée.

archive-title = La mettre à l’abri
archive-host = Cette étagère est sur l’ordinateur qui fait tourner Nightstand, et son hôte peut l’ouvrir. Si cet appareil oublie l’étagère, demandez un nouveau lien à l’hôte.
archive-how = Un seul fichier contient toute l’étagère, avec ses photos et ses voix. Tout Nightstand peut l’ajouter à une étagère.
archive-export = Enregistrer l’étagère dans un fichier
archive-import = Ajouter le fichier d’une étagère
archive-file-name = Étagère Nightstand
archive-exporting = Enregistrement : déjà { $size }
archive-exported = L’étagère est enregistrée : { $size }.
archive-checking = Vérification du fichier
archive-storing = Ajout à l’étagère
archive-imported =
    { $count ->
        [0] Tout ce que contient ce fichier était déjà sur l’étagère.
        [one] { $count } élément a été ajouté à l’étagère.
       *[other] { $count } éléments ont été ajoutés à l’étagère.
    }
archive-kept-both = Quand un deck ou un ensemble de cartes avait changé depuis, les deux versions sont gardées.
archive-unfinished = Seule une partie du fichier a été ajoutée. Choisissez-le de nouveau pour finir : rien ne sera en double.
archive-shelf-name = C’est l’étagère « { $name } ».
archive-shelf-players = Qui joue ici : { $names }.
archive-shelf-rounds =
    { $count ->
        [one] Elle garde { $count } partie.
       *[other] Elle garde { $count } parties.
    }
refusal-archive-unknown = Ce n’est pas le fichier d’une étagère. Choisissez-en un fait avec « { archive-export } ».
refusal-archive-newer = Ce fichier vient d’une version plus récente. Mettez Nightstand à jour pour l’ouvrir.
refusal-archive-unknown-kind = Ce fichier contient quelque chose que ce serveur ne connaît pas (« { $kind } »). Mettez Nightstand à jour pour l’ouvrir.
refusal-archive-cut-short = Ce fichier est incomplet. Copiez-le de nouveau, ou enregistrez de nouveau l’étagère.
refusal-archive-damaged = Ce fichier est abîmé, ou a été modifié depuis son enregistrement. Prenez-en une autre copie.
refusal-archive-bad-record = Ce fichier contient quelque chose qu’aucune étagère n’a pu enregistrer ({ $kind } « { $id } »).
refusal-archive-record-too-large = Un élément de ce fichier dépasse { $megabytes } Mo : aucune étagère n’a pu l’enregistrer.
refusal-archive-too-large = Ce fichier est trop gros : sur ce serveur, une étagère contient { $megabytes } Mo.
refusal-archive-shelf-changed = L’étagère a changé pendant l’enregistrement. Enregistrez-la de nouveau.
