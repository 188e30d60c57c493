## Starting

bedtime-pick-child = Qui va au lit ?
bedtime-pick-animal = Choisir un animal
bedtime-go = C’est parti
bedtime-more-ways = Plus de joueurs, robots et téléphones
bedtime-more-ways-alone = Plus de joueurs et de robots
bedtime-moon-tip = Adultes : pendant la partie, appuyez longtemps sur la lune pour les réglages.
bedtime-how-1 = Pour aller au lit, chaque petit animal a besoin de cinq objets : un haut et un bas de pyjama, des chaussons, une brosse à dents et un doudou.
bedtime-how-2 = Le plus jeune commence. Tâte les formes dans le sac tout noir, puis sors une tuile.
bedtime-how-3 = Si elle te manque, elle est à toi. Si tu l’as déjà, donne-la à quelqu’un qui en a besoin, ou remets-la dans le sac.
bedtime-how-4 = Les images vont dans la rangée de l’histoire. Les bisous, les grimaces et les animaux aussi : mime-les d’abord ! Après un bisou, tire encore.
bedtime-how-5 = Le premier qui a ses cinq objets commence une histoire. On la raconte à tour de rôle, une image chacun.
bedtime-how-6 = Puis chacun reçoit ce qui lui manque et se fait border. Bonne nuit.

## Options

bedtime-option-draw = Pour trouver les objets
bedtime-draw-lucky_dip = Au hasard
bedtime-draw-feel = Au toucher
bedtime-draw-whole_bag = Tout le sac
bedtime-hint-lucky_dip = Un appui tire une tuile. Pour les tout-petits.
bedtime-hint-feel = On frotte trois tuiles dans le noir, puis on en sort une.
bedtime-hint-whole_bag = On peut lâcher et tâter d’autres tuiles autant qu’on veut.
bedtime-option-greeting = La tuile bisou demande
bedtime-option-length = Longueur de l’histoire
bedtime-length-short = Courte
bedtime-length-usual = Normale
bedtime-length-long = Longue
bedtime-option-child = Pour qui est l’histoire ?
bedtime-option-child-hint = Un prénom, si vous voulez l’entendre dans l’histoire.
bedtime-option-short = Petite soirée
bedtime-option-short-hint = Chaque animal commence avec deux objets.

## Behind the moon

bedtime-moon = Adultes : appuyez deux secondes
bedtime-gate = Qui est là ?
bedtime-gate-grown-up = Je suis l’adulte
bedtime-gate-teddy = Je suis un nounours
bedtime-gate-owl = Je suis une chouette
bedtime-grown-ups = Pour les adultes
bedtime-skip = Passer le tour des absents
bedtime-story-now = L’histoire maintenant
bedtime-lights-out = On éteint
bedtime-lights-out-ask = Éteindre la lumière ?
bedtime-lights-out-text = Tous les animaux sont bordés tout de suite, et la partie se termine.
bedtime-save-book = Enregistrer le livre en PDF
bedtime-book-file = histoire-du-soir
bedtime-sound = Sons et voix
bedtime-openings = Débuts de phrase
bedtime-openings-hint = Quelques mots pour lancer chaque page de l’histoire.
bedtime-to-lobby = Retour au salon
bedtime-table-menu = Langue, joueurs, quitter…

## Spoken to the child

bedtime-prompt-dip = À toi, { $animal }. Touche le sac.
bedtime-prompt-feel = À toi, { $animal }. Tâte les formes, puis touche la main.
bedtime-prompt-feel-first = Tâte d’abord une forme.
bedtime-prompt-give = Touche un ami qui en a besoin, ou touche le sac.
bedtime-deed-kiss = { $animal }, fais un bisou à tout le monde !
bedtime-deed-wave = { $animal }, fais coucou à tout le monde !
bedtime-deed-hug = { $animal }, fais un câlin à tout le monde !
bedtime-deed-clown = { $animal }, fais une grimace !
bedtime-deed-cat = { $animal }, que dit le chat ?
bedtime-deed-chicken = { $animal }, que dit la poule ?
bedtime-deed-dog = { $animal }, que dit le chien ?
bedtime-cheer =
    { $gender ->
        [feminine] { $animal } est prête pour le dodo !
       *[masculine] { $animal } est prêt pour le dodo !
    }
bedtime-prompt-begin = C’est l’heure de l’histoire. { $animal }, comment commence-t-elle ?
bedtime-prompt-tell = { $tile }. { $animal }, que se passe-t-il ensuite ?
bedtime-prompt-tuck = Touche chaque animal pour le border.
bedtime-goodnight = Tout le monde dort. Bonne nuit.

## What happened

bedtime-news-kept = { $tile } ! Juste ce qui manquait à { $animal }.
bedtime-news-spare = { $tile }. { $animal } a déjà ça.
bedtime-news-unwanted = { $tile }. Tout le monde a déjà ça : retour dans le sac.
bedtime-news-row = { $tile }. C’est pour l’histoire.
bedtime-news-perform = { $tile } !
bedtime-news-gave = { $animal } donne la tuile à { $friend }.
bedtime-news-put-back = La tuile retourne dans le sac.
bedtime-news-let-go = { $animal } lâche ces tuiles et en tâte d’autres.
bedtime-news-skipped = { $animal } n’est pas là, alors la partie continue.
bedtime-news-tucked =
    { $gender ->
        [feminine] { $animal } est bien bordée.
       *[masculine] { $animal } est bien bordé.
    }

## Labels

bedtime-phase-draw = On cherche dans le sac
bedtime-phase-give = Un objet en double
bedtime-phase-perform = On mime une tuile
bedtime-phase-story = L’histoire
bedtime-phase-tuck = Au lit
bedtime-phase-asleep = La lumière est éteinte
bedtime-row = La rangée de l’histoire
bedtime-wishes = Les objets pour { $animal }
bedtime-wish-found = { $tile } : c’est trouvé
bedtime-wish-missing = { $tile } : à trouver. { $outline }
bedtime-sleeper =
    { $count ->
        [0] { $animal } n’a encore rien
        [one] { $animal } a { $count } objet sur 5 : { $things }
       *[other] { $animal } a { $count } objets sur 5 : { $things }
    }
bedtime-away = { $animal } n’est pas là
bedtime-lump = Tuile { $place } : { $outline }
bedtime-pull = Sortir la dernière tuile tâtée
bedtime-let-go = Lâcher et tâter d’autres tuiles
bedtime-dip = Tirer une tuile pour { $animal }
bedtime-watching = { $animal } fouille dans le sac.
bedtime-give = Donner la tuile à { $animal }
bedtime-put-back = Remettre la tuile dans le sac
bedtime-done = { $prompt } C’est fait
bedtime-cover = Les animaux se rassemblent pour l’histoire
bedtime-teller = { $animal } raconte cette page
bedtime-teller-away = { $animal } n’est pas là. Quelqu’un d’autre peut raconter cette page.
bedtime-read-on = Lire la suite
bedtime-tell-for-us = Raconte-la-nous
bedtime-tell-ourselves = À nous de raconter
bedtime-one-more = Encore une image ?
bedtime-next-page = Page suivante
bedtime-to-bed = Au lit
bedtime-tuck = Border { $animal }
bedtime-by-bed = { $animal } attend près du lit
bedtime-in-bed = { $animal } dort dans son lit
