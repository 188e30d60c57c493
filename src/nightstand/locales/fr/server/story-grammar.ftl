story-grammar-articles =
    un>le, une>la, des>les, le>le, la>la, les>les, l>l’, son>le, sa>la, ses>les, au>le, aux>les,
    du>le, ce>le, cet>le, cette>la, ces>les, mon>mon, ma>ma, mes>mes, notre>notre
story-grammar-pronoun-articles = le, la, les, l, ce
story-grammar-elisions = le>l’, la>l’
story-grammar-vowels =
    a, e, i, o, u, à, â, é, è, ê, î, ô, œ, hô, hom, hab, hél, her, hiv, his, hip, hir, hor, hui,
    hum, heu
story-grammar-noun-place = first
story-grammar-complements = de, d
story-grammar-adjectives =
    petit, petite, petits, petites, grand, grande, grands, grandes, gros, grosse, grosses, vieux,
    vieil, vieille, vieilles, jeune, jeunes, beau, bel, belle, beaux, belles, joli, jolie, jolis,
    jolies, bon, bonne, mauvais, mauvaise, méchant, méchante, gentil, gentille, énorme, énormes,
    immense, étrange, nouveau, nouvel, nouvelle, long, longue, pauvre, vilain, vilaine, dernier,
    dernière, premier, première, meilleur, meilleure, autre, même, minuscule, gigantesque,
    mystérieux, mystérieuse, terrible, magnifique, horrible, affreux, super, drôle, vrai, vraie,
    seul, seule
story-grammar-small-words =
    et, ou, mais, donc, or, ni, car, que, qu, qui, quoi, dont, où, dans, sur, sous, avec, sans,
    pour, par, vers, chez, entre, devant, derrière, près, loin, en, y, à, de, d, il, elle, ils,
    elles, on, je, j, tu, nous, vous, me, m, te, t, se, s, lui, leur, leurs, c, ça, cela, ne, n,
    pas, plus, non, oui, si, très, trop, tout, toute, tous, toutes, aussi, alors, puis, ensuite,
    soudain, enfin, quand, lorsque, comme, parce, pendant, après, avant, depuis, jusqu, là, ici,
    encore, toujours, jamais, déjà, bien, personne, rien, chacun, chaque, quelqu, quelque, voilà,
    voici, hier, demain, aujourd, hélas, oh, ah, pourtant, cependant, maintenant, heureusement,
    malheureusement, finalement, brusquement, deux, trois, eux, moi
story-grammar-clause-ends = et, mais, car, parce, quand, lorsque, puis, alors, donc, qui, si
story-grammar-subjects = il, elle
story-grammar-after-subjects = et, se, s, ne, n, lui
story-grammar-relatives = qui
story-grammar-verbs =
    -ait, -aient, -èrent, -irent, -a, a, est, sont, ont, fut, eut, fit, vit, prit, mit, dit, fait,
    va, vont, veut, peut, voit, prend, met, part, partit, sort, sortit, vint, vient, ouvrit, ouvre,
    perdit, perd, offrit, découvrit, découvre, entendit, aperçut, courut, but, apparut, disparut,
    devint, trouve, mange, arrive, cherche, tombe, décide, rencontre, donne, regarde, aime, adore,
    lance, attrape, suit, suivit, rêve
story-grammar-not-verbs =
    lait, portrait, souhait, pizza, panda, koala, lama, cinéma, caméra, pyjama, sofa, boa, ninja,
    papa, opéra, soda, tuba, piranha, rocher, boulanger, berger, escalier, panier, sorcier,
    chevalier, pompier, fermier, collier, dîner, goûter, mer, ver, fer, hiver, oreiller, miroir,
    tiroir, couloir, arrosoir, mouchoir
story-grammar-abstract =
    fois, jour, nuit, matin, soir, lendemain, semaine, année, an, moment, minute, heure, seconde,
    instant, temps, coup, fin, début, bout, milieu, fond, bord, côté, haut, bas, peu, tas, sorte,
    espèce, chose, idée, reste, suite, air, aide, vie, nom, histoire, problème, chance, sol, terre,
    yeux, tête, main, mains, pieds, bouche, monde, tour, sieste, route, chemin, retour, recherche,
    place, intérieur, travers, dessus, secours, cours, lieu, faim, peur, vérité, moitié, morceau,
    lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, noël, pâques
story-grammar-namers = appelé, appelée, nommé, nommée, appelait, appelle
story-grammar-place-words = à, en
story-grammar-wishes =
    voulait, veut, espérait, espère, souhaitait, rêvait de, rêvait d, rêve de, rêve d
story-grammar-infinitives =
    -er, -ir, -dre, -ttre, -uire, -aître, faire, lire, dire, rire, boire, vivre, suivre, être,
    écrire, se, s
story-grammar-searches = cherchait, cherche, avait perdu, a perdu, perdit, voulait, veut
