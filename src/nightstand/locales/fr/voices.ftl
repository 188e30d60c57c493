voices-record = Enregistrer les voix
voices-record-hint = Cet appareil enregistre le récit pour le livre de cette partie. Tous les écrans l’indiquent, et il ne va que sur votre étagère.
voices-insecure = À cette adresse, les navigateurs refusent le micro. On peut enregistrer sur l’ordinateur qui fait tourner Nightstand, avec son écran comme télé, par un tunnel HTTPS, et dans l’appli de poche.
voices-sign = Enregistrement
voices-on = { $name } enregistre
voices-on-here = Cet appareil enregistre
voices-on-tv = L’écran de l’hôte enregistre
voices-out-of-reach = L’enregistreur est hors de portée
voices-page-full = Seules les cinq premières minutes d’une page sont enregistrées.
voices-listen = Écouter
voices-stop = Arrêter
voices-play-all = Écouter l’histoire
voices-unplayable = Impossible de lire cet enregistrement. Il a peut-être été supprimé.
voices-save = Enregistrer en page web
voices-save-with = Enregistrer avec les voix
voices-manage = Enregistrement
voices-share = Partager avec les autres qui étaient là
voices-share-hint = Ils pourront l’écouter dans leur exemplaire de ce livre, et en garder un fichier.
voices-delete = Supprimer l’enregistrement
voices-delete-page = Supprimer l’enregistrement de cette page
voices-delete-text = Il disparaîtra pour de bon de tous les livres de ce serveur. Les fichiers déjà enregistrés le gardent.
voices-delete-yes = Supprimer
voices-unsent =
    { $count ->
        [one] Une page enregistrée attend encore sur cet appareil.
       *[other] { $count } pages enregistrées attendent encore sur cet appareil.
    }
voices-bookless =
    { $count ->
        [one] Un enregistrement n’a pas de livre, car sa partie n’est pas terminée.
       *[other] { $count } enregistrements n’ont pas de livre, car leurs parties ne sont pas terminées.
    } Sans son livre, personne ne peut écouter un enregistrement.
voices-delete-bookless = Supprimer les enregistrements sans livre
refusal-microphone-denied = Ce navigateur n’a pas le droit d’utiliser le micro. Autorisez-le dans les réglages du site, puis réessayez.
refusal-microphone-missing = L’enregistrement est arrêté : cet appareil n’a pas de micro, ou une autre appli l’utilise.
refusal-recorder-taken = Un autre appareil enregistre déjà cette table.
refusal-nothing-to-record = Ce jeu n’a pas de récit à enregistrer.
refusal-recording-not-sound = Ceci n’est pas un enregistrement fait par Nightstand, ou il est abîmé.
refusal-recording-too-long = Une page garde au plus { $page } minutes de son, et un livre { $book } minutes. Le reste n’a pas été gardé.
