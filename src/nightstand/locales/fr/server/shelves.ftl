serve-host-page = La page de l’hôte, avec toutes les étagères (gardez ce lien secret) : { $address }
serve-host-page-command = Pour un lien vers la page de l’hôte, lancez : nightstand host-link
shelves-none = Il n’y a aucune étagère.
shelves-link-care = Quiconque a ce lien peut écouter, modifier ou supprimer tout ce qui est sur l’étagère.
shelves-delete-sure = Supprimer pour de bon l’étagère { $id }, avec ses photos, histoires et enregistrements ?
shelves-deleted = L’étagère { $id } est supprimée.
