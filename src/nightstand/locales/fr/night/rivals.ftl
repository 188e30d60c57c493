night-rival-pip = qui saute dans les flaques
    .plan = Renvoie les créatures en main d’une vague.
    .sleeper = Sur la péniche, la capitaine Oda rêve qu’elle vogue vers la mer.
    .hello = Ce rêve est bien trop sec. Reculez !
    .beaten = Tant pis. Mes bottes étaient déjà pleines.
    .gloat = Plouf ! Je vous ai éclaboussé ?
    .dreamweaver = Des dauphins la remorquent jusqu’au lever du soleil.
    .nightmareweaver = L’île où elle accoste ouvre un œil.

night-rival-fleece = qui compte les moutons
    .plan = Endort vos créatures, une à une.
    .sleeper = Dans le foin, le petit Tam rêve qu’il peut tout sauter.
    .hello = Quatre cent six, quatre cent sept… Voilà, j’ai perdu le compte.
    .beaten = Je me reposais juste les yeux, mon chou.
    .gloat = Là, là. Tout le monde finit par s’assoupir.
    .dreamweaver = Il franchit la barrière, la grange et la lune.
    .nightmareweaver = Cette nuit, ce sont les moutons qui le comptent.

night-rival-crumb = du fond du garde-manger
    .plan = Remplit sa rangée de petits jouets, puis les encourage.
    .sleeper = Au-dessus de la boulangerie, Béa rêve d’un gâteau de quarante étages.
    .hello = Juste une miette. Pour chacun des neuf cents.
    .beaten = Repli ! Et que quelqu’un prenne la cerise !
    .gloat = Mmf. Pardon. La bouche pleine.
    .dreamweaver = Le gâteau a un ascenseur, qui la mène à la cerise.
    .nightmareweaver = La pâte monte, monte, et prend l’escalier.

night-rival-tansy = qui ne désherbe jamais
    .plan = Fait pousser un fourré. Coupez une plante, une autre germe.
    .sleeper = Près de la serre, monsieur Okra rêve d’une citrouille de concours.
    .hello = Attention aux pieds. Certaines mordent.
    .beaten = Belle taille. Nous reviendrons au printemps.
    .gloat = À force d’attendre, vous avez pris racine.
    .dreamweaver = Elle gagne le premier prix, et il s’y installe.
    .nightmareweaver = La citrouille sourit. Personne ne l’a sculptée.

night-rival-tock = du Troisième Régiment à ressort
    .plan = Couvre quelques soldats d’épées et d’armures.
    .sleeper = Au magasin de jouets, la petite Mei rêve qu’elle conduit le petit train.
    .hello = Ce rêve partira à l’heure, et en ligne droite !
    .beaten = Je me… battrai… en… Quelqu’un… pour me remonter ?
    .gloat = Rompez ! Et astiquez-moi ces cartes.
    .dreamweaver = Les rails passent la fenêtre et filent parmi les étoiles.
    .nightmareweaver = Dans le tunnel, toutes les poupées se tournent vers elle.

night-rival-lulu = qui joue tout à pile ou face
    .plan = Lance pièces et dés. Tout peut arriver.
    .sleeper = Sous le chapiteau, Gustavo l’hercule rêve qu’il marche sur le fil.
    .hello = Face, le rêve est à moi. Pile… on relance.
    .beaten = On fait ça en cent une manches ?
    .gloat = Du pur talent, voilà tout.
    .dreamweaver = Il ne pèse pas plus qu’une plume, et salue neuf fois.
    .nightmareweaver = À mi-chemin, le fil se met à siffler.

night-rival-cinder = presque un dragon
    .plan = Réunit des dragons par deux, et les fusionne.
    .sleeper = À la forge, Freya rêve de neige.
    .hello = Il fait froid, non ? Je peux arranger ça.
    .beaten = Je ne pleure pas. C’est de la vapeur.
    .gloat = Grillé ! Attendez que je raconte ça à maman.
    .dreamweaver = Elle forge des flocons, et pas deux pareils.
    .nightmareweaver = À chaque regard, le bonhomme de neige est un peu plus près.

night-rival-mim = qui ne fait qu’emprunter
    .plan = Épie votre main, et chipe ce qui brille.
    .sleeper = À la poste, Idris rêve qu’une lettre est pour lui.
    .hello = Quelles jolies cartes vous avez. Aviez.
    .beaten = Bon, gardez-le. Et voici votre montre.
    .gloat = Qui trouve garde !
    .dreamweaver = Elle vient de toute la ville, et elle dit merci.
    .nightmareweaver = Il y lit, de sa propre main : « Retourne-toi. »

night-rival-grizzle = le dernier des grands méchants loups
    .plan = Chasse en meute. Chaque bête enhardit les autres.
    .sleeper = Dans sa cabane, Rolf le bûcheron rêve d’un pique-nique.
    .hello = Je vais souffler. Laissez-moi juste reprendre mon souffle.
    .beaten = De mon temps, le loup avait au moins un sandwich.
    .gloat = Aouuu ! Aïe. Mon dos.
    .dreamweaver = Les ours apportent le miel, et font la vaisselle.
    .nightmareweaver = Les arbres sont venus aussi, avec une hache.

night-rival-tangle = qui lit huit livres à la fois
    .plan = Tend Piège sur Piège, et attend votre attaque.
    .sleeper = À la bibliothèque, madame Adeyemi rêve d’un livre sans fin.
    .hello = Chut. Entrez donc. Encore un pas. Encore un…
    .beaten = Vous avez sauté à la dernière page. Quel toupet.
    .gloat = Restez donc. Je suis très attachante.
    .dreamweaver = Chaque chapitre surpasse le précédent, et le thé reste chaud.
    .nightmareweaver = Il parle d’elle, et il a quatre-vingt-dix ans de retard.

night-rival-thistle = quarante et unième héritier du trône
    .plan = Change ses elfes en reines aussi vite qu’il peut.
    .sleeper = Dans sa cabane perchée, Robin rêve de régner sur la forêt.
    .hello = Inclinez-vous maintenant, ou après la défaite.
    .beaten = Mes tantes le sauront. Toutes les quarante.
    .gloat = Naturellement. Vous pouvez disposer.
    .dreamweaver = Le premier décret royal abolit l’heure du coucher.
    .nightmareweaver = La couronne a pris racine.

night-rival-boo = un fantôme qui a peur du noir
    .plan = Se renforce quand les Limbes s’emplissent, et en rappelle ses créatures.
    .sleeper = À la chapelle, Agnès rêve qu’elle joue du grand orgue.
    .hello = B-bouh ? Pardon. C’était trop fort ?
    .beaten = Vous laissez la bougie allumée en partant ?
    .gloat = J’ai gagné ? Hiii !
    .dreamweaver = De chaque tuyau s’envole un oiseau différent.
    .nightmareweaver = C’est un duo. Il n’y a personne d’autre.

night-rival-ink = de la Flotte engloutie
    .plan = Change le menu fretin en monstres, pendant que la marée vous use.
    .sleeper = Au phare, Anselme rêve qu’une baleine lui rend visite.
    .hello = Tous les bras sur le pont ! J’en ai huit.
    .beaten = Un amiral coule avec son navire. Par chance, j’habite en bas.
    .gloat = Coulé ! Je vais le noter. J’ai l’encre.
    .dreamweaver = Ils chantent ensemble jusqu’à ce que la brume se lève.
    .nightmareweaver = Très loin au large, quelque chose répond à son signal.

night-rival-gale = la petite sœur du vent du nord
    .plan = Vole en bande, et souffle vos Ruses.
    .sleeper = Au moulin, Liesl rêve qu’elle s’envole en ballon.
    .hello = QUOI ? PLUS FORT ! IL Y A DU VENT !
    .beaten = Pfiou. Vous m’avez coupé le souffle.
    .gloat = C’ÉTAIT VOTRE CHAPEAU ?
    .dreamweaver = Les nuages sont tièdes, et sentent le pain frais.
    .nightmareweaver = Elle lève les yeux. Il n’y a pas de ballon.

night-rival-umbra = qui tire les ficelles
    .plan = Blesse vos créatures, puis les fait changer de camp.
    .sleeper = Au théâtre, Paloma, la doublure, rêve du premier rôle.
    .hello = Levez la main gauche. Voyez : vous avez failli.
    .beaten = Ce n’était pas dans le texte.
    .gloat = Et… rideau.
    .dreamweaver = Il pleut des roses, et l’orchestre doit nager.
    .nightmareweaver = Le rideau se lève. Ce n’est pas la même pièce.

night-rival-fizz = qui n’a plus de sourcils à perdre
    .plan = Fait tout sauter, souvent ses propres créatures.
    .sleeper = À l’école, madame Rao rêve des grandes vacances.
    .hello = Aucun danger. Tenez ceci, et comptez jusqu’à trois.
    .beaten = Fascinant ! Mes cheveux brûlent-ils ?
    .gloat = Boum ! Je veux dire : comme prévu.
    .dreamweaver = Un hamac, une mer calme, et des copies qui se corrigent seules.
    .nightmareweaver = Toute la classe a réservé la même île.

night-rival-aldous = l’Inébranlable
    .plan = Tient bon, armures et soins à l’appui, jusqu’à l’arrivée de son champion.
    .sleeper = Au château, la vieille duchesse rêve qu’elle saute sur les lits.
    .hello = Je n’ai pas bougé d’ici depuis trois siècles.
    .beaten = Je me rends. Auriez-vous un peu d’huile ?
    .gloat = Trois siècles et une nuit.
    .dreamweaver = Sur les soixante, avec un salto entre chaque.
    .nightmareweaver = Sous le lit, quelque chose saute aussi.

night-rival-twins = qui finissent les sorts l’une de l’autre
    .plan = Font tout par deux, puis fusionnent.
    .sleeper = À l’observatoire, Nour rêve qu’elle découvre une comète.
    .hello = Deux contre un… …c’est tout à fait juste.
    .beaten = C’est ta faute. …C’est ta faute.
    .gloat = Bonne… …nuit !
    .dreamweaver = La comète remue la queue, et la suit chez elle.
    .nightmareweaver = À l’autre bout de la lunette, un œil cligne.

night-rival-insomnia = qui n’a jamais fermé l’œil
    .plan = Tord une règle : il faut quatre coups directs, et non trois.
    .sleeper = Dans le beffroi, Otto le sonneur essaie de rêver, de n’importe quoi.
    .hello = Avez-vous fermé la porte ? C’est sûr ? Bien sûr ?
    .beaten = Je n’ai même pas sommeil. Même… pas… zzz.
    .gloat = Parfait. Repassons maintenant toutes vos erreurs.
    .dreamweaver = Il rêve du côté frais de l’oreiller, et s’éveille à temps pour sonner le jour.
    .nightmareweaver = Il rêve qu’il est en retard, bondit du lit, et sonne le jour.

night-rival-moth = qui grignote les bords du matin
    .plan = Tord une règle : les dégâts de ses créatures s’effacent.
    .sleeper = Dans le beffroi, Alba, la fille de l’horloger, rêve de demain.
    .hello = Pourquoi se presser, petite lampe ? Laissez-moi border cette nuit pour toujours.
    .beaten = Oh. Quelle grande et belle lumière.
    .gloat = Chut. Encore cinq siècles.
    .dreamweaver = Demain, c’est son anniversaire, et le soleil arrive en avance.
    .nightmareweaver = Elle pousse un cri, ouvre les volets, et laisse entrer le matin.

night-rival-midnight = qui a arrêté l’horloge
    .plan = Tord une règle : ses créatures rendent les coups.
    .sleeper = Dans le beffroi, Hester la veilleuse rêve du chant du coq.
    .hello = Vous arrivez tard. Mais il sera toujours tard, désormais.
    .beaten = Juste ciel, il est déjà cette heure-là ?
    .gloat = Repassez donc. Je suis là toute la nuit.
    .dreamweaver = Il chante si bien que l’horloge repart.
    .nightmareweaver = Le coq est haut comme la tour. Elle réveille toute la ville, et c’est le matin.
