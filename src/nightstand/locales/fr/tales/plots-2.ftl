### Plots. The value is the title. `thing` is met early, `keep` follows it, and `solve` uses it.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### Present tense. No name follows “de” or “que”, and $helper never follows “de” or “à”.

tale-plot-fluff = La boule de poils de sous le lit
    .start = C’est alors qu’une petite boule de poils sort de sous le lit en reniflant. Elle n’a pas de lit à elle, alors on part lui en trouver un.
    .refrain = « Ni trop grand, ni trop dur, on va trouver, c’est sûr. »
    .thing = une demi-coquille de noix
    .keep = { $hero } la met dans sa poche et n’y pense plus.
    .attempt = { $friend } fabrique un lit avec une feuille. La boule de poils se retourne une fois, et le lit s’envole.
    .solve = Soudain, { $hero } remarque que plus personne ne renifle. La boule de poils a trouvé la coquille de noix et s’est glissée dedans. C’est juste sa taille, et en plus, ça berce.
    .sleep = On pose le petit berceau sous le grand lit, sa place préférée. Bientôt, ça ronfle à l’étage et ça ronfle au rez-de-chaussée.

tale-plot-echo = L’écho timide
    .start = Chaque soir, on crie bonne nuit à l’écho, mais cette fois il ne répond pas. { $hero } préfère aller voir si tout va bien.
    .refrain = « Écho, écho, es-tu là, tout en haut ou tout en bas ? »
    .thing = un tube en carton
    .keep = { $hero } regarde dedans, et la nuit devient petite et ronde.
    .attempt = { $friend } appelle encore, plus fort que jamais. Le silence se fait encore plus silencieux.
    .solve = Enfin, voici la grotte de l’écho, qui se bouche les oreilles. Alors { $hero } chuchote dans le tube en carton pour demander si c’est mieux comme ça. « Comme ça, comme ça », soupire l’écho, qui en avait juste assez des cris.
    .sleep = La tête sur l’oreiller, on murmure tout bas : « Fais dodo. » Et de très loin, cela revient, dodo, dodo, dodo.

tale-plot-paint = Le coin de ciel oublié
    .start = Mais la nuit a oublié un coin du ciel, où c’est encore l’après-midi. La lumière tombe pile sur les oreillers, alors il faut aller arranger ça.
    .refrain = « Du bleu, du bleu, du bleu foncé, il reste un coin à terminer. »
    .thing = un pot de peinture bleu nuit
    .keep = Il y a un pinceau dedans, et { $hero } ne fait presque pas de taches.
    .attempt = { $friend } essaie de tirer sur la nuit comme sur une couverture. Cela découvre le ciel de l’autre côté.
    .solve = Enfin, voici l’endroit où le ciel touche la terre. { $hero } trempe le pinceau et peint le coin en bleu, à grands gestes lents. Il reste quelques petits points, qui font de très jolies étoiles.
    .sleep = Au retour, la chambre est d’un beau bleu sombre. On regarde sécher le ciel jusqu’à ce que les yeux se ferment.

tale-plot-dream = Un rêve à partager
    .start =
        { $group ->
            [feminine] Ce soir, elles aimeraient faire le même rêve, pour y jouer ensemble. Il faut donc sortir chercher de belles choses à mettre dedans.
           *[masculine] Ce soir, ils aimeraient faire le même rêve, pour y jouer ensemble. Il faut donc sortir chercher de belles choses à mettre dedans.
        }
    .refrain = « Un peu de ci, un peu de ça, dans notre rêve on le mettra. »
    .thing = un flacon à bulles de savon
    .keep = Il reste de quoi faire une seule bulle, alors on la garde pour plus tard.
    .attempt = { $friend } essaie de porter dans ses bras tout ce qu’on a vu. Des bouts de rêve tombent de tous les côtés.
    .solve = Alors { $hero } prend le flacon à bulles et souffle tout doucement. La bulle grandit, grandit, et toute la soirée vient flotter dedans. Voilà leur rêve, rond et brillant, et il n’y manque rien.
    .sleep = La bulle les suit jusqu’à la chambre et s’arrête au-dessus des lits. « On se retrouve dedans », murmure { $hero }.

tale-plot-stream = Le ruisseau qui ne chantait plus
    .start = Mais il manque un bruit, car le ruisseau qui les endort ne chante plus. On remonte son lit tout sec pour comprendre pourquoi.
    .refrain = « Glou, glou, petit ruisseau, où donc est passée ton eau ? »
    .thing = un petit râteau
    .keep = C’est parfait pour se gratter le dos, chacun son tour.
    .attempt = { $friend } essaie de chanter à la place du ruisseau. Ce n’est pas facile de glouglouter juste.
    .solve = Enfin, voici le ruisseau, coincé derrière un gros tas de feuilles. { $hero } les enlève avec le râteau, petit à petit. Il vient d’abord une goutte, puis un filet, puis toute la chanson.
    .sleep = Le ruisseau est rentré le premier et chante déjà sous la fenêtre. Il est dans son lit, et tout le monde dans le sien.

tale-plot-cloudlet = Le petit nuage tout crotté
    .start = Entre alors un bébé nuage, tout marron d’avoir sauté dans les flaques. Il est trop lourd de boue pour remonter chez lui, et il faut trouver de quoi le laver.
    .refrain = « Flic, flac, ploum, patatras, en voilà un qui est cracra. »
    .thing = un savon à la lavande
    .keep = Il glisse deux fois, mais { $hero } finit par le tenir.
    .attempt = { $friend } frotte le petit nuage avec sa manche. Maintenant, le nuage est sale, et la manche aussi.
    .solve = Le petit nuage se met à pleuvoter, et cela donne une idée à { $hero }. Vite, le savon, et on le fait mousser dans sa propre pluie. Il en sort si blanc et si léger qu’il remonte tout droit vers son papa.
    .sleep = Au moment de se blottir au lit, une toute petite pluie tapote merci sur le toit. Elle sent bon la lavande.

tale-plot-robot = Le robot qui grinçait
    .start = Mais le robot d’à côté n’arrive pas à dormir, car son genou grince dès qu’il se retourne. On le prend par la main pour aller chercher de l’aide.
    .refrain = Cling, clang, couic, fait le robot, cling, clang, couic.
    .thing = une tartine beurrée
    .keep = Les dents sont déjà brossées, alors personne n’y touche.
    .attempt = { $friend } fait un bisou magique sur le genou du robot. Il grince toujours, mais plus gaiement.
    .solve = Soudain, { $hero } trébuche, et la tartine tombe du côté du beurre, comme toujours. Elle atterrit pile sur le genou du robot. Il plie la jambe, la déplie, et on n’entend plus rien.
    .sleep = On borde le robot, puis on file sous les draps. À côté, ses petites lumières s’éteignent une à une.

tale-plot-cub = Le louveteau qui ne savait pas chanter
    .start = Sur le paillasson attend un louveteau, qui rêve de chanter avec sa famille. Il ne sait pas encore faire ahou, alors on le raccompagne en s’exerçant.
    .refrain = « Yip, yip, you », fait le louveteau, et c’est presque ça.
    .thing = un bol de chocolat chaud
    .keep = Il est bien trop chaud pour être bu, alors { $hero } l’emporte.
    .attempt = { $friend } conseille au louveteau de lever le museau. Il le lève si haut qu’il tombe sur les fesses.
    .solve = Alors { $hero } demande au louveteau de souffler doucement sur le chocolat. Il arrondit la bouche, et il en sort un magnifique ahouuu. Derrière la colline, toute sa famille lui répond.
    .sleep = Au lit, le ventre plein de chocolat, on écoute au loin la berceuse des loups. La plus petite voix s’endort la première.

tale-plot-pillow = L’oreiller qui se prenait pour une oie
    .start = Mais des oies passent dans le ciel, et un oreiller bat des coins pour les suivre. { $hero } y tient beaucoup, alors tout le monde court après.
    .refrain = « Flip, flap, dans la nuit, oreiller, reviens au lit. »
    .thing = un sachet de miettes
    .keep = Il fait un joli froufrou à chaque pas.
    .attempt = { $friend } explique à l’oreiller que les oreillers ne volent pas. L’oreiller fait un looping.
    .solve = Alors { $hero } sème les miettes, comme pour une vraie oie. L’oreiller se pose et s’aperçoit qu’il n’a pas de bec. Il vient en se dandinant réclamer un câlin, car c’est ce qu’il fait de mieux.
    .sleep = De retour sur le lit, l’oreiller est tout frais d’avoir été dans le ciel. Cette nuit, c’est sûr, on rêvera qu’on vole.

tale-plot-page = L’histoire qui n’avait pas de fin
    .start = Mais la dernière page de leur livre est toute blanche, et le petit chevalier ne peut pas aller se coucher. Le livre sous le bras, on part chercher la fin.
    .refrain = « Par ici, par là, plus loin, qui a vu passer la fin ? »
    .thing = un bout de crayon bleu
    .keep = Il est vieux et tout petit, mais il lui reste bien un dessin ou deux.
    .attempt = { $friend } secoue le livre, au cas où la fin serait coincée. Il en tombe deux virgules et une miette de biscuit.
    .solve = Alors { $hero } comprend qu’une fin, ça peut s’inventer. Avec le crayon bleu, on dessine un lit sur la page blanche. Le petit chevalier retire ses bottes, se couche et fait au revoir de la main.
    .sleep = À la maison, on referme le livre sans bruit, pour ne pas le réveiller. Et leur histoire finit exactement comme la sienne.

tale-plot-dough = La brioche qui ne voulait pas gonfler
    .start = Mais la boulangère fait dire que la brioche de demain refuse de gonfler. Un matin sans brioche, ce n’est pas possible, alors on court l’aider.
    .refrain = « Gonfle, gonfle, petite pâte, on arrive à toutes pattes. »
    .thing = un bonnet à pompon
    .keep = Il tombe sur les yeux, mais il tient bien chaud.
    .attempt = { $friend } s’entraîne à gonfler les joues, pour montrer l’exemple à la brioche. Ce n’est pas commode pour marcher.
    .solve = Au fournil, la pâte est toute petite, toute froide et bien réveillée. { $hero } la coiffe du bonnet, car la brioche ne grandit qu’en dormant. Lentement, lentement, le pompon se met à monter.
    .sleep = Les petits aussi grandissent en dormant, alors vite, au lit. Toute la nuit sent déjà le petit déjeuner.

tale-plot-cricket = Le concert du grillon
    .start = Mais le grillon, qui joue tous les soirs, a cassé la corde de son violon. Son concert va commencer, alors on part avec lui en chercher une autre.
    .refrain = « Zing, zing, zon, qui a une corde pour mon violon ? »
    .thing = un petit paquet noué d’un fil d’argent
    .keep = On le secoue, on le renifle, et on décide de l’ouvrir plus tard.
    .attempt = { $friend } tend un brin d’herbe sur le violon. On dirait un canard enrhumé.
    .solve = Pour consoler le grillon, { $hero } ouvre le paquet, et le fil d’argent fait ding. Il a juste la longueur d’une corde de violon. Le grillon joue son air le plus lent, et on partage les raisins secs du paquet.
    .sleep = La fin du concert s’écoute depuis le lit. Personne n’applaudit, et pour le grillon, c’est le plus beau des compliments.

tale-plot-tooth = La grosse dent de la petite souris
    .start = On entend alors souffler, et c’est la petite souris qui traîne une dent de bébé hippopotame. La dent est plus grosse qu’elle, alors on propose de l’aider.
    .refrain = « Oh hisse, oh hisse, il faudrait que ça glisse. »
    .thing = un patin à roulettes
    .keep = Un seul patin ne sert pas à grand-chose, mais { $hero } aime faire tourner les roues.
    .attempt = { $friend } essaie de porter la dent sur son dos. Au bout de quatre pas, tout le monde a besoin d’une pause.
    .solve = Alors { $hero } pose le patin par terre, et on fait basculer la dent dessus. Elle roule toute seule, avec la petite souris assise à l’avant. Une fois chez elle, la souris décide d’en faire sa baignoire.
    .sleep = Sous chaque oreiller attend un minuscule mot qui dit merci. On pose la tête dessus, pour le tenir au chaud.

tale-plot-bat = La chauve-souris qui voulait voir le soleil
    .start = Dehors se balance une petite chauve-souris, qui dort le jour et n’a jamais vu le soleil. C’est son plus grand rêve, alors on part lui en chercher un morceau.
    .refrain = « Tout rond, tout chaud, tout doré, où le soleil s’est-il couché ? »
    .thing = une grosse orange bien mûre
    .keep = { $hero } la serre contre son cœur, et l’orange tiédit en chemin.
    .attempt = { $friend } essaie d’imiter le soleil, les bras écartés, avec un grand sourire. La chauve-souris trouve ça gentil, mais pas très éblouissant.
    .solve = Alors { $hero } lève l’orange lentement, lentement, comme un matin. Elle est ronde, tiède et dorée, avec tout un été de soleil dedans. La chauve-souris en goûte un quartier et dit que maintenant, elle comprend.
    .sleep = La chauve-souris part veiller sur la nuit, pendant que les autres vont au lit. Le vrai soleil, lui, dort depuis longtemps.

tale-plot-queen = La reine qui dormait mal
    .start = Arrive alors un message de la reine, qui n’a pas fermé l’œil depuis huit jours. Elle a essayé quarante lits, et maintenant elle leur demande conseil.
    .refrain = « Une, deux, une, deux, la reine va fermer les yeux. »
    .thing = un vieux bonnet de nuit
    .keep = Il n’est pas très élégant, mais cent lessives l’ont rendu tout doux.
    .attempt = { $friend } se demande s’il n’y a pas un petit pois sous le matelas. Mais le message dit qu’on a déjà regardé.
    .solve = Enfin, voici le lit royal, où la reine est couchée avec sa grosse couronne pointue. { $hero } la lui retire et met le bonnet de nuit à la place. « Oh », dit la reine, et elle s’endort sans finir sa phrase.
    .sleep =
        { $group ->
            [feminine] Leurs lits à elles sont petits, tout simples et un peu froissés. Personne ne les échangerait contre les quarante de la reine.
           *[masculine] Leurs lits à eux sont petits, tout simples et un peu froissés. Personne ne les échangerait contre les quarante de la reine.
        }

tale-plot-treasure = Le plus beau trésor du monde
    .start = Mais { $hero } veut d’abord trouver un vrai trésor, juste un petit. Alors chacun prend son air de pirate et se faufile dehors.
    .refrain = « Ohé, ohé, matelot, le trésor est pour bientôt. »
    .thing = une vieille carte toute froissée
    .keep = Il y a une grosse croix rouge dessus, mais on ne comprend rien au reste.
    .attempt = { $friend } creuse un petit trou, à tout hasard. Il n’y a qu’un ver de terre, qui demande qu’on referme la porte.
    .solve = Soudain, { $hero } s’aperçoit que la carte est à l’envers. À l’endroit, elle montre un sentier, une petite maison et un escalier. « Doux, chaud et juste à ta taille », lit-on près de la croix, alors on y va.
    .sleep = La carte mène à leur escalier, et la croix est sur leur propre lit. Les pirates se glissent dans leur trésor et le remontent jusqu’au menton.
