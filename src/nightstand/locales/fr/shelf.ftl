refusal-not-on-shelf = Ce n’est plus sur l’étagère.
refusal-deck-link = Ce lien ne mène à aucun deck. Il a peut-être été supprimé, ou le lien est incomplet.
refusal-pack-full = Un album contient au plus { $limit } images. Commencez-en un autre.
refusal-picture-too-many-pixels = Cette image dépasse { $limit } mégapixels. Envoyez-en une copie plus petite, ou une capture d’écran.
refusal-picture-heic = Cette photo est en HEIC, mais elle est abîmée ou d’un type illisible ici. Renvoyez-la, ou enregistrez-la d’abord en JPEG.
refusal-picture-unknown = Ce n’est pas une image lisible ici. Enregistrez-la en JPEG, HEIC, PNG, WebP, AVIF, GIF ou BMP.
refusal-picture-damaged = Cette image est endommagée ou incomplète. Enregistrez-la de nouveau, puis réessayez.
refusal-print-card-count = Choisissez un deck de 1 à { $limit } cartes à imprimer.
refusal-picture-too-large = Cette image dépasse 25 Mo. Envoyez-en une copie plus petite, ou une capture d’écran.
refusal-shelves-address-full = Les étagères remplies depuis votre réseau contiennent { $megabytes } Mo en tout, soit sa part de ce serveur. Supprimez d’abord quelque chose.
refusal-shelf-name-changed = Un autre appareil vient de nommer ceci « { $name } ». Pour mettre votre nom à la place, enregistrez-le de nouveau.

shelf-picture-kept = « { $card } » garde son image, car le fichier n’en donne aucune qui soit sur ce serveur. Vous pouvez la retirer dans l’éditeur.
shelf-picture-lost = L’image de « { $card } » n’est pas sur ce serveur : la carte n’en a donc pas. Vous pouvez en ajouter une dans l’éditeur.
shelf-copied-from = de { $owner }
shelf-a-friend = quelqu’un d’autre

shop-shelf-about = Vos decks, cartes et images sont gardés sur l’ordinateur qui fait tourner Nightstand, sur une étagère que seuls cet appareil et l’hôte de cet ordinateur peuvent ouvrir.
shop-shelf-move = Ouvrir sur un autre appareil
shop-shelf-move-how = Scannez ceci avec votre autre appareil. Quiconque a ce code peut modifier ou supprimer tout ce qui est sur votre étagère : gardez-le pour vous.
shop-shelf-contents =
    Cette étagère contient { $decks ->
        [one] { $decks } deck
       *[other] { $decks } decks
    }, { $sets ->
        [one] { $sets } ensemble de cartes
       *[other] { $sets } ensembles de cartes
    } et { $packs ->
        [one] { $packs } album
       *[other] { $packs } albums
    }.
shop-shelf-earlier = Anciennes étagères de cet appareil
shop-shelf-go-back = Revenir à cette étagère
shop-shelf-take-title = Ouvrir cette étagère ici ?
shop-shelf-take = L’utiliser sur cet appareil
shop-shelf-take-keeps = Cet appareil a déjà son étagère, qui n’est pas supprimée. Vous pourrez y revenir sous « { shop-shelf-move } ».
shop-shelf-cut-short = Ce lien est incomplet. Scannez de nouveau le code.
shop-shelf-not-kept = Ce navigateur ne garde rien pour Nightstand : il oubliera votre étagère dès que la page sera fermée ou rechargée. Gardez le lien de l’étagère.
shop-shelf-link = Le lien de votre étagère
shop-shelf-link-how = Gardez ce lien, et ouvrez-le pour retrouver votre travail. Quiconque l’a peut modifier ou supprimer tout ce qui est sur votre étagère.

shop-deck-kept-apart = Un autre appareil a modifié la même partie de ce deck : votre version est gardée sous le nom « { $name } ».
shop-card-kept-apart = Un autre appareil a modifié la même partie de cette carte : votre version est gardée sous le nom « { $name } ».
shop-card-picture-lost = L’image choisie a été supprimée entre-temps. Ajoutez-la de nouveau.
shop-name-both = Un autre appareil lui a aussi donné un nom : les deux sont gardés.
shop-draft = Pas encore enregistrée
shop-draft-unnamed = Une carte en cours
shop-draft-restored = Voici les modifications que vous n’aviez pas enregistrées.
shop-held-in =
    { $count ->
        [one] Ce deck ne sera plus jouable avant d’être corrigé : { $decks }.
       *[other] Ces decks ne seront plus jouables avant d’être corrigés : { $decks }.
    }
shop-card-left-out = { $count } × « { $card } » : cette carte est omise, car l’ensemble de cartes du deck ne la contient pas.
shop-print-missing = Ce que ce lien devait imprimer n’est pas sur l’étagère de cet appareil. Choisissez un autre deck.
