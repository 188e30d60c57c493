site-description = Trois jeux de rêves pour une tablette, sans réseau.
site-unsupported = Nightstand ne peut pas fonctionner ici. Il lui faut un Chrome, Edge, Firefox ou Safari récent avec JavaScript activé, et une adresse qui commence par https.
