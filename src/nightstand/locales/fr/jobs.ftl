refusal-job-round-ended = Cela s’est arrêté, car la manche est terminée.
refusal-job-page-closed = Cela s’est arrêté, car la page a été fermée.
refusal-job-budget-spent = Cela prenait trop de temps et s’est arrêté.
refusal-job-server-stopping = Cela s’est arrêté, car le serveur s’éteint.
refusal-lab-deck-loops = Les parties de ce deck sont trop longues à tester. Certaines de ses cartes se font peut-être revenir sans fin.
refusal-too-many-values = Cette requête contient plus de { $limit } valeurs JSON.
