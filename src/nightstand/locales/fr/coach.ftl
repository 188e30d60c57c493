## Why a move is good

coach-why-wins = { $amount ->
        [one] Cela gagne le duel.
       *[other] Vous gagnez ainsi dès ce tour, en { $amount } coups.
    }
coach-why-wins-unless-trapped = Vous pouvez gagner dès ce tour, si aucun Piège ne s’y oppose.
coach-why-stops-last-hit = Empêche { $card } de porter le dernier coup.
coach-why-hit = Cela fait { $amount } des 3 coups directs qui gagnent.
coach-why-knock-out-base = Met { $card } K.-O. avant { $by ->
        [morph] sa transformation
        [fuse] sa fusion
       *[upgrade] son amélioration
    }.
coach-why-knock-out = Met { $card } K.-O., ce qui évite sa riposte.
coach-why-leads-to-hit = Ouvre la voie à un coup direct dès ce tour.
coach-why-leads-to-knock-out = Permet de mettre { $card } K.-O. dès ce tour.
coach-why-leads-to-result = Permet de faire entrer { $card } dès ce tour.
coach-why-stops-hit = Empêche { $card } de porter un coup direct au prochain tour.
coach-why-saves = Sinon, { $other } pourrait mettre { $card } K.-O.
coach-why-result = Fait entrer { $card }, avec { $amount } ATQ.
coach-why-prepares = { $card } peut devenir { $other }, que vous avez en main.
coach-why-takes-over = Fait passer { $card } de votre côté.
coach-why-removes = Retire la carte { $card } de la table.
coach-why-undoes-hit = Vous enlève un coup direct.
coach-why-sleep = Endort { $card }, qui ne pourra pas attaquer.
coach-why-searches = Met la carte { $card } dans votre main.
coach-why-draws = { $amount ->
        [one] Vous piochez une carte, qui offrira peut-être un meilleur coup.
       *[other] Vous piochez { $amount } cartes, qui offriront peut-être un meilleur coup.
    }
coach-why-damage = Fait tomber { $card } à { $amount } PV.
coach-why-creature = { $amount ->
        [0] Ajoute une créature à votre rangée.
       *[other] Ajoute à votre rangée une créature à { $amount } ATQ.
    }
coach-why-stronger = Fait monter { $card } à { $amount } ATQ.
coach-why-tougher = Rend { $card } plus difficile à mettre K.-O.
coach-why-weakens = Fait tomber { $card } à { $amount } ATQ.
coach-why-trap = Ce Piège guettera pendant le tour adverse.
coach-why-gamble = Il faut de la chance, mais cela se tente.
coach-why-only-move = Il n’y a pas d’autre coup.
coach-why-waits = Aucun autre coup n’améliorerait vos chances.
coach-why-best-chance = C’est votre meilleure chance de gagner, environ { $amount } %.

## The review

coach-invite = Analyser avec le coach
coach-open = Coach
coach-title = Où le duel s’est joué
coach-plot = Chances de gagner, coup par coup. { $now }
coach-standing = { $one } { $first } %, { $other } { $second } %
coach-percent = { $percent } %
coach-by-turn = Les chances tour par tour
coach-column-turn = Après le tour
coach-thinking = Le coach revoit chaque coup…
coach-found = { $count ->
        [0] Le coach n’a vu ni erreur nette ni retournement.
        [one] Le coach a trouvé un tournant.
       *[other] Le coach a trouvé { $count } tournants.
    }
coach-retry = Redemander
coach-turn = Tour { $turn }
coach-point-missed-win = { $name } pouvait gagner ici
coach-point-mistake = { $name } avait un meilleur coup
coach-point-swing = Le duel a basculé vers { $name }
coach-cost = Cela a coûté environ { $points } points de chances de gagner.
coach-swing = Les chances ont bougé de { $points } points pendant ce tour.
coach-played = Joué
coach-better = Mieux
coach-better-is = { $title } : { $move } { $why }
coach-show = Voir sur la table
coach-try = Essayer à partir d’ici
refusal-coach-no-such-board = Ce duel ne peut pas être repris à partir de ce coup.
refusal-coach-no-sure-win = Il n’y a pas ici de victoire sûre dont faire un problème.
