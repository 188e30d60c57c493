ui-title = { $title } · Nightstand
ui-back = Retour
ui-cancel = Annuler
ui-close = Fermer
ui-copied = Copié.
ui-not-copied = Ce navigateur n’a pas voulu copier. Sélectionnez le texte et copiez-le à la main.
ui-keep-download = Si le navigateur dit ce téléchargement non sécurisé, touchez « Conserver » ou « Enregistrer » dans ses Téléchargements.
ui-less = { $label } : moins
ui-more = { $label } : plus
ui-loading = Chargement
ui-went-wrong = Un problème est survenu sur cette page. Rechargez-la : aucun coup ne sera perdu.

refusal-unreachable = L’ordinateur qui héberge Nightstand ne répond pas. Est-il allumé, et êtes-vous sur son Wi-Fi ?
refusal-proxy-too-large = C’est plus que n’accepte le serveur web placé devant Nightstand.
