story-line = { $link } { $twist }
story-line-own-picture = « { $title } »

story-line-opening-1 = Il était une fois { $scene }.
story-line-opening-2 = Cette nuit, j’ai vu en rêve { $scene }.
story-line-opening-3 = Tout a commencé avec { $scene }.
story-line-opening-4 = Fermez les yeux et imaginez { $scene }.
story-line-opening-5 = Il y a bien longtemps, très loin d’ici, il y avait { $scene }.

story-line-being-to-being-1 = C’est alors que { $last } tomba nez à nez avec { $scene }.
story-line-being-to-being-2 = Alors { $last } appela à l’aide, et l’on vit arriver { $scene }.
story-line-being-to-being-3 = En entendant du bruit, { $last } se retourna et vit { $scene }.
story-line-being-to-being-4 = Par chance, { $last } connaissait quelqu’un : { $scene }.
story-line-being-to-being-5 = Mais quelqu’un suivait { $last } : c’était { $scene } !
story-line-being-to-being-6 = Cette nuit-là, { $last } vit en rêve { $scene }.
story-line-being-to-being-7 = Ensuite, { $last } bavarda un moment avec { $scene }.
story-line-being-to-being-8 = Puis { $last } éternua si fort que cela fit sursauter { $scene }.
story-line-being-to-being-9 = Le lendemain, { $last } reçut une carte postale. Devinez qui l’envoyait : { $scene } !
story-line-being-to-being-10 = Pour se changer les idées, { $last } rendit visite à { $scene }.
story-line-being-to-being-11 = Dans un nuage de fumée, { $last } se transforma en { $scene }.
story-line-being-to-being-12 = Mais { $last } ne s’attendait pas à croiser { $scene }.

story-line-being-to-thing-1 = Un peu plus loin, { $last } trouva { $scene }.
story-line-being-to-thing-2 = Alors { $last } fit un vœu et obtint { $scene }.
story-line-being-to-thing-3 = Soudain, { $last } aperçut { $scene }.
story-line-being-to-thing-4 = Mais { $last } avait une idée en tête : trouver { $scene }.
story-line-being-to-thing-5 = Alors { $last } échangea son goûter contre { $scene }.
story-line-being-to-thing-6 = Or, { $last } avait un secret : { $scene }.

story-line-being-to-place-1 = Alors { $last } se mit en route et découvrit { $scene }.
story-line-being-to-place-2 = Après trois jours et trois nuits, { $last } atteignit { $scene }.
story-line-being-to-place-3 = Puis { $last } se trompa de chemin et trouva { $scene }.
story-line-being-to-place-4 = Un coup de vent emporta { $last } vers { $scene }.
story-line-being-to-place-5 = Pour se cacher, { $last } choisit { $scene }.
story-line-being-to-place-6 = Sur une vieille carte, { $last } repéra { $scene }.

story-line-thing-to-being-1 = Mais { $last } appartenait à { $scene }.
story-line-thing-to-being-2 = Derrière { $last } surgit { $scene }.
story-line-thing-to-being-3 = Tout à coup, { $last } fit boum, et l’on vit apparaître { $scene }.
story-line-thing-to-being-4 = Quelqu’un cherchait partout { $last } : { $scene }.
story-line-thing-to-being-5 = Puis { $last } fit un tel vacarme que cela dérangea { $scene }.
story-line-thing-to-being-6 = Qui allait garder { $last } ? Eh bien, { $scene } !

story-line-thing-to-thing-1 = Juste derrière { $last }, il y avait { $scene }.
story-line-thing-to-thing-2 = À minuit, { $last } se changea en { $scene }.
story-line-thing-to-thing-3 = Il y avait plus bizarre encore que { $last } : { $scene }.
story-line-thing-to-thing-4 = Avec { $last }, il y avait un cadeau : { $scene }.
story-line-thing-to-thing-5 = Personne ne remarqua { $last }, car il y avait aussi { $scene }.
story-line-thing-to-thing-6 = Alors on échangea { $last } contre { $scene }.

story-line-thing-to-place-1 = Puis { $last } montra le chemin vers { $scene }.
story-line-thing-to-place-2 = Derrière { $last }, un sentier menait à { $scene }.
story-line-thing-to-place-3 = En un éclair, { $last } emporta tout le monde vers { $scene }.
story-line-thing-to-place-4 = Il était temps de ramener { $last } à sa vraie place : { $scene }.

story-line-place-to-being-1 = Juste derrière { $last } vivait { $scene }.
story-line-place-to-being-2 = Devinez qui gardait { $last } ? C’était { $scene } !
story-line-place-to-being-3 = Ce jour-là, { $last } reçut de la visite : { $scene }.
story-line-place-to-being-4 = Tout le monde quitta { $last } pour suivre { $scene }.
story-line-place-to-being-5 = Depuis { $last }, on apercevait au loin { $scene }.
story-line-place-to-being-6 = Un beau jour, on vendit { $last } à { $scene }.

story-line-place-to-thing-1 = Mais { $last } cachait quelque chose : { $scene }.
story-line-place-to-thing-2 = En fouillant { $last }, on trouva { $scene }.
story-line-place-to-thing-3 = Puis { $last } se mit à trembler, et il en sortit { $scene }.
story-line-place-to-thing-4 = Quelqu’un avait laissé un cadeau devant { $last } : { $scene }.

story-line-place-to-place-1 = Un tunnel secret reliait { $last } à { $scene }.
story-line-place-to-place-2 = Loin derrière { $last } se trouvait { $scene }.
story-line-place-to-place-3 = Quand la brume se leva, { $last } avait fait place à { $scene }.
story-line-place-to-place-4 = Après { $last }, l’étape suivante était { $scene }.

story-line-twist-1 = Personne ne s’y attendait.
story-line-twist-2 = Et cela changea tout.
story-line-twist-3 = Tout cela avait un air de déjà-vu.
story-line-twist-4 = On en parle encore aujourd’hui.
story-line-twist-5 = Il fallait voir leur tête !
story-line-twist-6 = Je vous jure que je n’invente rien.

story-guess-card-1 = Je m’en souviens : { $scene } !
story-guess-card-2 = Je crois que c’était { $scene }.
story-guess-card-3 = Ce n’était pas { $scene } ?
story-guess-card-4 = Voyons voir… { $scene } !
story-guess-card-5 = Je revois l’image : { $scene }.

story-guess-none-1 = Aucune idée. Ça m’est sorti de la tête.
story-guess-none-2 = Je l’ai sur le bout de la langue… non, c’est parti.
story-guess-none-3 = J’ai dû m’assoupir à ce moment-là.

story-line-carried = { $lead } { $link } { $twist }
story-line-name = { $text }
story-line-typed = { $language ->
    [fr] { $text }
   *[other] « { $text } »
}
story-line-everyone = tout le monde
story-line-find = trouver { $topic }

story-line-lead-topic-1 = Sans oublier { $topic },
story-line-lead-topic-2 = Après un dernier regard vers { $topic },
story-line-lead-topic-3 = Après avoir revu { $topic } en rêve,
story-line-lead-topic-4 = En inventant une chanson sur { $topic },
story-line-lead-topic-5 = Voulant en savoir plus sur { $topic },
story-line-lead-topic-6 = La tête pleine de questions sur { $topic },

story-line-lead-start-1 = En se mettant en route pour { $goal },
story-line-lead-start-2 = Avec un plan génial pour { $goal },
story-line-lead-start-3 = Le jour choisi pour { $goal },

story-line-lead-goal-1 = Espérant toujours { $goal },
story-line-lead-goal-2 = En cherchant comment { $goal },
story-line-lead-goal-3 = Alors qu’il semblait trop tard pour { $goal },
story-line-lead-goal-4 = Avec un nouveau plan pour { $goal },
story-line-lead-goal-5 = Ne sachant plus comment { $goal },

story-line-lead-time-1 = Pendant ce temps,
story-line-lead-time-2 = Un peu plus tard,
story-line-lead-time-3 = Le soir même,
story-line-lead-time-4 = Bientôt,

story-line-meets-being-1 = { $hero } tomba nez à nez avec { $scene }.
story-line-meets-being-2 = { $hero } alla voir { $scene }.
story-line-meets-being-3 = { $hero } demanda conseil à { $scene }.
story-line-meets-being-4 = { $hero } sympathisa avec { $scene }.
story-line-meets-being-5 = { $hero } aperçut { $scene }.

story-line-meets-thing-1 = { $hero } trouva { $scene }.
story-line-meets-thing-2 = { $hero } remarqua { $scene }.
story-line-meets-thing-3 = { $hero } tomba sur { $scene }.
story-line-meets-thing-4 = { $hero } s’arrêta net devant { $scene }.

story-line-meets-place-1 = { $hero } arriva devant { $scene }.
story-line-meets-place-2 = { $hero } découvrit { $scene }.
story-line-meets-place-3 = { $hero } se dirigea vers { $scene }.
story-line-meets-place-4 = { $hero } suivit un sentier vers { $scene }.

story-line-quest-1 = rentrer à temps pour le dîner
story-line-quest-2 = apprendre à siffler
story-line-quest-3 = trouver la meilleure blague du monde
story-line-quest-4 = livrer un secret très important
story-line-quest-5 = découvrir où vont les mardis
story-line-quest-6 = faire le tour du monde
story-line-quest-7 = se débarrasser de son hoquet
story-line-quest-8 = retrouver un lointain cousin
