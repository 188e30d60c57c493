### Plots. The value is the title. `thing` is met early, `keep` follows it, and `solve` uses it.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### Present tense. No name follows “de” or “que”, and $helper never follows “de” or “à”.

tale-plot-star = L’étoile tombée dans le jardin
    .start = Et voilà qu’une petite étoile dégringole dans le jardin, sans pouvoir remonter. { $hero } l’époussette et promet de la ramener chez elle.
    .refrain = « Tiens bon, petite lumière, on va retrouver ta mère. »
    .thing = une grande cuillère en bois
    .keep = Il n’y a pas de soupe à tourner, mais la petite étoile aime bien voyager dedans.
    .attempt = { $friend } saute le plus haut possible, l’étoile à bout de bras. Le ciel est encore un peu trop loin.
    .solve = Enfin, { $hero } a une idée et pose la cuillère sur un caillou, comme une bascule. L’étoile s’assoit d’un côté, tout le monde saute de l’autre. Et la voilà qui s’envole jusque dans les bras de sa maman.
    .sleep = Une fois au lit, on voit une toute petite étoile qui cligne à la fenêtre. Elle cligne de plus en plus lentement, et les yeux aussi.

tale-plot-lullaby = La berceuse qui prenait l’air
    .start = Mais la fenêtre est restée ouverte, et leur berceuse s’est envolée. Impossible de dormir sans elle, alors il faut partir à sa recherche.
    .refrain = « La, la, lou, petite chanson, où es-tu, mon chou ? »
    .thing = un pot de confiture vide
    .keep = Il sent encore la framboise, ce serait dommage de le laisser.
    .attempt = La berceuse passe en voletant, et { $friend } essaie de l’attraper. Mais une chanson, ça file entre les pattes comme l’eau du bain.
    .solve = Alors { $hero } ouvre le pot de confiture et ne bouge plus du tout. Or les berceuses adorent tout ce qui est sucré. Celle-ci entre, note après note, et se roule en boule tout au fond.
    .sleep = À la maison, on pose le pot près du lit et on soulève le couvercle. La berceuse en sort, douce et lente, avec un petit goût de framboise.

tale-plot-giant = Le géant qui avait froid aux pieds
    .start = Mais les tasses tremblent, car au loin un bon vieux géant grelotte. Ses pieds dépassent de sa couverture, et { $hero } décide d’aller l’aider.
    .refrain = « Dix orteils tout gelés, on arrive pour vous réchauffer. »
    .thing = une pelote de laine rouge
    .keep = On a beau tirer sur le fil, il en reste toujours.
    .attempt = { $friend } souffle de l’air chaud en direction du géant. Il y en a à peine pour un petit bout d’orteil.
    .solve = Enfin, voici deux pieds hauts comme des meules de foin. { $hero } court tout autour avec la laine rouge, jusqu’à faire deux belles chaussettes. Le géant remue les orteils et pousse un long soupir de bonheur.
    .sleep = À la maison, plus une tasse ne tremble. Il ne reste qu’à rentrer ses propres orteils bien au chaud.

tale-plot-dragon = Le hoquet du petit dragon
    .start = C’est alors qu’un petit dragon vert frappe à la porte, avec un gros hoquet. Chaque hic le fait tomber du lit, alors on part lui chercher un remède.
    .refrain = « Hic, hic, hop », fait le dragon, en sautant comme un bouchon.
    .thing = une longue plume toute douce
    .keep = { $hero } la glisse sur son oreille et se trouve très chic.
    .attempt = { $friend } dit au dragon de compter jusqu’à cinq sans respirer. À trois, un hoquet lui échappe, avec un rond de fumée.
    .solve = Soudain, { $hero } se penche, et la plume frôle le ventre du dragon. Il glousse, il se tortille, il rit tellement qu’il doit s’asseoir. On écoute bien, mais il ne reste plus un seul hoquet.
    .sleep = Le dragon les raccompagne et se couche au pied du lit. Il tient plus chaud que toutes les bouillottes.

tale-plot-firefly = La luciole qui n’aimait pas le noir
    .start = Sur le rideau se cache une luciole qui n’aime pas le noir. Elle voudrait une lumière rien qu’à elle, alors on l’emmène en chercher une.
    .refrain = « Reste tout près, tout près de moi, et on verra ce qu’on verra. »
    .thing = un petit miroir rond
    .keep = { $hero } le fait briller et le range avec soin.
    .attempt = { $friend } essaie de ramasser un peu de clair de lune pour la luciole. Mais le clair de lune ne se laisse pas faire.
    .solve = Alors { $hero } tient le miroir juste derrière la luciole. Elle se retourne et découvre une belle lueur dorée. C’est son propre derrière, qui brillait depuis le début.
    .sleep = La luciole les éclaire jusqu’à leur oreiller. Puis elle se pose au bord du lit et se met en veilleuse.

tale-plot-wind = Le petit vent qui n’avait pas sommeil
    .start = Mais un petit vent fait claquer les volets, car il n’a pas sommeil du tout. { $hero } se dit qu’une bonne promenade devrait le fatiguer.
    .refrain = « Fiou, fiou, fiou », chante le vent, « pas sommeil du tout. »
    .thing = un moulinet en papier
    .keep = { $hero } le cache bien, pour faire une surprise plus tard.
    .attempt = { $friend } propose au vent de faire la course. Il fait six fois l’aller-retour et demande à recommencer.
    .solve = C’est le moment pour { $hero } de sortir le moulinet. Le vent le fait tourner vite, puis moins vite, puis presque plus. Il ne lui reste qu’un seul souffle, et c’est un bâillement.
    .sleep = On porte le petit vent jusqu’à la maison, et on le couche dans les plis du rideau. Toute la nuit, le tissu se soulève doucement quand il respire.

tale-plot-sandman = Le sac percé du marchand de sable
    .start = Mais le marchand de sable est en retard, lui qui est toujours à l’heure. Un filet de sable doré passe devant la maison, et il n’y a qu’à le suivre.
    .refrain = « Grain à grain, sur le chemin, on le trouvera bien. »
    .thing = un pansement à pois
    .keep = Personne n’a de bobo, mais on ne sait jamais.
    .attempt = { $friend } ramasse le sable tombé en route. Ce n’est pas facile à faire sans bâiller.
    .solve = Enfin, voici le marchand de sable, qui regarde par le trou de son sac. { $hero } colle dessus le pansement à pois et appuie bien fort. On remet le sable dedans, et plus un grain ne s’échappe.
    .sleep = Ce soir, le marchand de sable commence sa tournée par leur maison. Il leur offre une pincée de son sommeil le plus fin.

tale-plot-yawn = Le bâillement disparu
    .start = Mais quand { $hero } veut bâiller, rien ne vient. Le bâillement est parti se cacher, et on ne peut pas se coucher sans lui.
    .refrain = « Petit bâillement, montre-toi, il est grand temps. »
    .thing = une très longue liste de légumes
    .keep = On n’a jamais rien vu d’aussi ennuyeux.
    .attempt = { $friend } ouvre grand la bouche, pour montrer le chemin au bâillement. Il ne vient qu’un éternuement.
    .solve = Alors { $hero } déroule la liste et se met à lire, très lentement. « Un navet, un autre navet, un poireau, encore des navets. » Et le bâillement arrive, si grand et si rond qu’il y en a pour tout le monde.
    .sleep = On bâille dans l’escalier, on bâille sous la couette. Il reste un dernier bâillement, et c’est peut-être le tien.

tale-plot-sock = La chaussette qui se promenait
    .start = Soudain, { $hero } voit sa chaussette rayée sortir toute seule, à petits bonds. D’habitude, les chaussettes ne font pas ça, alors tout le monde la suit.
    .refrain = « Saute, sautille, chaussette, il faudra bien que tu t’arrêtes. »
    .thing = une moufle bien fourrée
    .keep = Elle ne va pas au pied, mais qu’elle est douce à l’intérieur !
    .attempt = { $friend } s’approche sans bruit et touche presque la chaussette. Celle-ci pousse un petit couic et repart de plus belle.
    .solve = Enfin la chaussette s’arrête, et il en sort un bébé loir qui cherchait juste un lit. { $hero } lui montre la moufle. Il s’y installe aussitôt, et il y a même une chambre pour sa queue, dans le pouce.
    .sleep = Et { $hero } se couche avec ses deux chaussettes. L’une est encore toute tiède, grâce au petit loir.

tale-plot-rooster = Le coq qui avait perdu sa voix
    .start = Arrive alors le coq, très inquiet, car il a perdu sa voix. Il ne dormira pas sans savoir comment réveiller le soleil, alors on part chercher une idée.
    .refrain = « Cocori », chuchote le coq, mais le co ne vient pas.
    .thing = une petite trompette
    .keep = Ce n’est pas une heure pour jouer de la trompette, alors { $hero } la range.
    .attempt = { $friend } propose de chanter à sa place et fait un essai. Le coq secoue poliment la tête.
    .solve = Alors { $hero } repense à la trompette et la tend au coq. Il y entre un murmure, il en sort un petit cocorico tout doré. Voilà de quoi réveiller le soleil, quand ce sera l’heure.
    .sleep = Le coq glisse la trompette sous son aile, et chacun retrouve son lit. Le matin peut venir, mais il est encore très loin.

tale-plot-letter = La toute petite lettre
    .start = Une lettre glisse alors sous la porte, pas plus grosse qu’une miette. Le nom est écrit trop petit, et il faut aller demander pour qui elle est.
    .refrain = « Courrier, courrier, à qui faut-il le donner ? »
    .thing = une grosse loupe
    .keep = { $hero } la prend pour une sucette et la garde pour plus tard.
    .attempt = { $friend } regarde la lettre d’un œil, puis de l’autre. Le nom ressemble toujours à un grain de poivre.
    .solve = Quand { $hero } sort la loupe pour y goûter, les mots minuscules deviennent énormes. La lettre est pour Petite Fourmi, qui habite sous le caillou d’à côté. C’est un bisou de sa mamie, et elle l’attendait pour s’endormir.
    .sleep =
        { $group ->
            [feminine] Petite Fourmi s’endort avec la lettre pour couverture. Bientôt, nos factrices sont au lit à leur tour.
           *[masculine] Petite Fourmi s’endort avec la lettre pour couverture. Bientôt, nos facteurs sont au lit à leur tour.
        }

tale-plot-shadow = L’ombre qui jouait à cache-cache
    .start = Mais { $hero } regarde par terre et ne voit plus son ombre. Elle est partie jouer à cache-cache, au lieu de se brosser les dents.
    .refrain = « Un, deux, trois, petite ombre, reviens-moi. »
    .thing = une lampe de poche jaune
    .keep = Pour l’instant, les étoiles suffisent, alors elle reste éteinte.
    .attempt = { $friend } cherche derrière, dessous et tout autour. Dans le noir, une ombre se cache drôlement bien.
    .solve = Enfin, { $hero } pense à la lampe de poche et l’allume. L’ombre est là, juste derrière, et elle y était depuis le début. Elle est si contente qu’elle s’étire de tout son long pour un câlin.
    .sleep = À la maison, l’ombre se couche la première, bien à plat. { $hero } se blottit à côté et lui laisse la moitié de l’oreiller.

tale-plot-mole = Un cadeau pour la taupe
    .start = Tout à coup, { $hero } se souvient que c’est l’anniversaire de la taupe, et il n’y a pas de cadeau. Il reste juste le temps d’en trouver un en chemin.
    .refrain = « Un petit cadeau, un gros cadeau, lequel sera le plus beau ? »
    .thing = une boîte en carton vide
    .keep = Elle servira à emballer le cadeau, quand il y en aura un.
    .attempt = { $friend } voudrait offrir à la taupe un beau paysage. Mais personne ne sait comment l’emballer.
    .solve = À la taupinière, la boîte est toujours vide, et { $hero } la tend timidement. La taupe grimpe dedans et rabat le couvercle. « Une boîte pleine de noir », dit-elle, « j’en rêvais depuis toujours. »
    .sleep = On se couche en fredonnant Joyeux anniversaire, de plus en plus lentement. La taupe a raison, le noir est bien douillet.

tale-plot-clock = Dodo moins cinq
    .start = Mais la grande horloge du village s’est arrêtée, cinq minutes avant l’heure du dodo. Au début c’est amusant, puis on se fatigue, et on va voir ce qui se passe.
    .refrain = « Tic, tic, tic, et pas de tac, l’horloge est tout en vrac. »
    .thing = une petite clé dorée
    .keep = Elle n’a l’air d’ouvrir aucune porte.
    .attempt = { $friend } essaie de dire tac bien fort, au cas où. Il est toujours dodo moins cinq.
    .solve = Enfin, voici l’horloge, avec une petite serrure dorée dans le dos. { $hero } y glisse la clé et fait trois tours. L’horloge étire ses aiguilles, toussote et dit tac.
    .sleep = Cinq minutes, c’est juste assez pour rentrer sous l’édredon. Au loin, tout doucement, l’horloge sonne l’heure du dodo.

tale-plot-thunder = Petit Tonnerre sur la pointe des pieds
    .start = Mais voici Petit Tonnerre, qui réveille tout le monde partout où il passe. Il ne le fait pas exprès, alors on l’emmène s’entraîner à marcher sans bruit.
    .refrain = « Boum, badaboum, pardon », dit Petit Tonnerre.
    .thing = une paire d’énormes pantoufles
    .keep = Elles sont bien trop grandes pour { $hero }, qui s’en fait un chapeau.
    .attempt = { $friend } montre à Petit Tonnerre comment marcher sur la pointe des pieds. Ses boums sont plus petits, mais il y en a davantage.
    .solve = Alors { $hero } regarde les grands pieds nus de Petit Tonnerre et pense aux pantoufles. Elles lui vont comme un gant. Il fait un pas, puis un saut, et on entend seulement pff.
    .sleep = Petit Tonnerre remonte dans le ciel à pas feutrés, sans réveiller personne. En bas, dans les petits lits, on n’entend plus rien du tout.

tale-plot-flower = La fleur qui s’ouvre la nuit
    .start = Mais { $hero } a un souhait, voir la fleur qui ne s’ouvre que la nuit. Elle pousse loin d’ici, alors on enfile un manteau sur le pyjama.
    .refrain = « Fleur de nuit, fleur jolie, ouvriras-tu aujourd’hui ? »
    .thing = un tout petit arrosoir
    .keep = Il reste trois gouttes dedans, et { $hero } fait attention à ne pas les renverser.
    .attempt = { $friend } renifle l’air pour savoir où est la fleur. Il n’y a qu’un fil de parfum, tout léger.
    .solve = Voici enfin la fleur, toute fermée, car elle a trop soif pour s’ouvrir. { $hero } penche l’arrosoir, une goutte, deux gouttes, trois gouttes. Lentement, les pétales se déplient, larges et blancs comme un oreiller.
    .sleep = Son parfum les suit jusqu’au lit, accroché aux pyjamas. On inspire, on souffle, et les yeux se ferment comme des pâquerettes.
