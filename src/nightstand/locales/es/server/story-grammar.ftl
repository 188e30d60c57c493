story-grammar-articles =
    un>el, una>la, unos>los, unas>las, el>el, la>la, los>los, las>las, al>el, del>el, su>su,
    sus>sus, mi>mi, mis>mis, aquel>el, aquella>la, otro>el, otra>la
story-grammar-pronoun-articles = la, los, las, al
story-grammar-elisions = -
story-grammar-vowels = -
story-grammar-noun-place = first
story-grammar-complements = de
story-grammar-adjectives =
    gran, pequeño, pequeña, pequeños, pequeñas, viejo, vieja, viejos, viejas, joven, buen, buena,
    mal, mala, malvado, malvada, enorme, enormes, extraño, extraña, nuevo, nueva, largo, larga,
    pobre, último, última, primer, primera, mejor, peor, mismo, misma, misterioso, misteriosa,
    terrible, bonito, bonita, hermoso, hermosa, valiente, propio, propia, único, única
story-grammar-small-words =
    y, e, o, u, pero, ni, que, qué, quien, quién, cual, donde, dónde, cuando, como, cómo, porque,
    en, con, sin, por, para, sobre, bajo, entre, hacia, desde, hasta, tras, a, de, dentro, fuera,
    encima, debajo, detrás, delante, junto, cerca, lejos, él, ella, ellos, ellas, yo, tú, me, te,
    se, nos, le, les, lo, no, sí, si, muy, más, tan, todo, toda, todos, todas, también, ya,
    entonces, luego, después, antes, pues, así, allí, aquí, ahí, ahora, ayer, hoy, anoche, siempre,
    nunca, nadie, nada, alguien, algo, cada, mientras, aunque, además, érase, este, esta, esto, ese,
    esa, eso, dos, tres, oh, ay, menos, -mente
story-grammar-clause-ends = y, e, pero, porque, cuando, mientras, aunque, así, entonces, si
story-grammar-subjects = él, ella
story-grammar-after-subjects = y, se, no, le
story-grammar-relatives = que, solo
story-grammar-verbs =
    -ó, -aba, -aban, -ía, -ían, -aron, -eron, -ando, -iendo, es, era, eran, son, fue, está, están,
    hay, ha, han, tiene, tuvo, hace, hizo, dijo, dice, vio, ve, dio, da, puso, pone, vino, viene,
    va, van, iba, quiso, quiere, pudo, puede, trajo, encuentra, come, llega, sale, busca, abre,
    vive, lleva, mira
story-grammar-not-verbs =
    tía, policía, sandía, galería, panadería, librería, pastelería, mar, collar, altar, mujer,
    calamar, jaguar
story-grammar-abstract =
    vez, día, noche, mañana, tarde, semana, año, momento, minuto, hora, segundo, rato, tiempo,
    final, fin, principio, medio, fondo, borde, lado, poco, montón, especie, cosa, idea, resto,
    aire, ayuda, vida, nombre, historia, problema, suerte, suelo, ojos, cabeza, mano, manos, pies,
    boca, mundo, vuelta, siesta, camino, paseo, sitio, lugar, verdad, mitad, trozo, par, parte,
    cabo, cuenta, revés, lunes, martes, miércoles, jueves, viernes, sábado, domingo, navidad
story-grammar-namers = llamado, llamada, llamaba, llama
story-grammar-place-words = en, hacia, desde, hasta, a
story-grammar-wishes =
    quería, quiere, deseaba, necesitaba, necesita, esperaba, soñaba con, sueña con
story-grammar-infinitives = -ar, -er, -ir, -ír, ir, -rse
story-grammar-searches =
    buscaba, busca, había perdido, ha perdido, perdió, necesitaba, quería, quiere
