### Plots. The value is the title. `thing` is met early, `keep` follows it, and `solve` uses it.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### $helper never follows “a” or “de”, which would contract.

tale-plot-fluff = La pelusa de debajo de la cama
    .start = Entonces salió rodando de debajo de la cama una pelusita llorosa. No tenía cama propia, así que fueron a buscarle una.
    .refrain = «Ni muy grande ni muy dura, una cama a tu estatura».
    .thing = media cáscara de nuez
    .keep = { $hero } se la echó al bolsillo y se olvidó de ella.
    .attempt = { $friend } le hizo a la pelusa una cama con una hoja. Ella se dio la vuelta, y la cama salió volando.
    .solve = De pronto, { $hero } notó que ya nadie lloriqueaba. La pelusa había encontrado la cáscara de nuez y se había metido dentro. Era de su talla, y además se mecía.
    .sleep = Pusieron la cunita debajo de la cama grande, su sitio favorito. Y pronto hubo ronquidos en el piso de arriba y en el de abajo.

tale-plot-echo = El eco tímido
    .start = Cada noche le daban las buenas noches al eco, pero esta vez no contestó. { $hero } quiso ir a ver si estaba bien.
    .refrain = «Eco, eco, ¿dónde estás, por delante o por detrás?»
    .thing = un tubo de cartón
    .keep = { $hero } miró por él, y la noche se volvió pequeña y redonda.
    .attempt = { $friend } volvió a llamar, más fuerte que nunca. El silencio se quedó aún más callado.
    .solve = Por fin llegaron a la cueva del eco, que se estaba tapando los oídos. Entonces { $hero } le preguntó por el tubo, en un susurro, si así estaba mejor. «Mejor, mejor, mejor», suspiró el eco, que solo estaba cansado de gritos.
    .sleep = Desde la almohada susurraron muy bajito: «Descansa ya». Y de muy lejos les llegó la respuesta, ya, ya, ya.

tale-plot-paint = El rincón que olvidó la noche
    .start = Pero la noche se había dejado un rincón del cielo, donde aún era por la tarde. La luz les daba justo en la almohada, así que fueron a arreglarlo.
    .refrain = «Azul, azul, azul marino, falta un trocito, voy de camino».
    .thing = un bote de pintura azul oscuro
    .keep = Traía una brocha dentro, y { $hero } casi no se manchó.
    .attempt = { $friend } intentó estirar la noche como si fuera una manta. Solo consiguió destapar el otro lado.
    .solve = Por fin llegaron adonde el cielo toca el suelo. { $hero } mojó la brocha y pintó el rincón de azul, con pasadas largas y lentas. Quedaron unos puntitos sin pintar, que sirvieron muy bien de estrellas.
    .sleep = Al volver, el cuarto estaba oscurito y precioso. Se quedaron mirando cómo se secaba el cielo, hasta que se les cerraron los ojos.

tale-plot-dream = Un sueño para compartir
    .start = Esa noche querían soñar el mismo sueño, para seguir jugando en él. Así que salieron a buscar cosas bonitas que ponerle dentro.
    .refrain = «Un poco de aquí, un poco de allá, en nuestro sueño todo cabrá».
    .thing = un pompero de jabón
    .keep = Solo quedaba jabón para una pompa, y decidieron reservarla.
    .attempt = { $friend } intentó llevar en brazos todo lo que habían visto. Se le iban cayendo trocitos de sueño.
    .solve = Entonces { $hero } sacó el pompero y sopló con mucha suavidad. La pompa creció y creció, y toda la noche se metió flotando dentro. Allí estaba su sueño, redondo y brillante, sin que faltara nada.
    .sleep =
        { $group ->
            [feminine] La pompa las siguió hasta el cuarto y se quedó sobre las camas. «Nos vemos ahí dentro», murmuró { $hero }.
           *[masculine] La pompa los siguió hasta el cuarto y se quedó sobre las camas. «Nos vemos ahí dentro», murmuró { $hero }.
        }

tale-plot-stream = El arroyo que dejó de cantar
    .start =
        { $group ->
            [feminine] Pero faltaba algo, porque el arroyo que las arrullaba se había callado. Siguieron su cauce seco para averiguar por qué.
           *[masculine] Pero faltaba algo, porque el arroyo que los arrullaba se había callado. Siguieron su cauce seco para averiguar por qué.
        }
    .refrain = «Glu, glu, arroyito, ¿por qué estás tan calladito?»
    .thing = un rastrillo pequeño
    .keep = Iba de maravilla para rascarse la espalda, y se lo fueron turnando.
    .attempt = { $friend } probó a cantar la canción del arroyo. Es muy difícil hacer gárgaras sin desafinar.
    .solve = Por fin encontraron al arroyo, atascado tras un montón de hojas. { $hero } las fue apartando con el rastrillo. Primero salió una gota, luego un chorrito, y después la canción entera.
    .sleep =
        { $group ->
            [feminine] El arroyo llegó a casa primero, y ya cantaba bajo la ventana. Él se quedó en su lecho, y ellas en el suyo.
           *[masculine] El arroyo llegó a casa primero, y ya cantaba bajo la ventana. Él se quedó en su lecho, y ellos en el suyo.
        }

tale-plot-cloudlet = La nubecita embarrada
    .start = Entonces entró una nube bebé, toda marrón de saltar en los charcos. Con tanto barro no podía subir a su casa, y salieron a buscar con qué lavarla.
    .refrain = «Chof, chof, chof, qué manchurrón, alguien necesita un chapuzón».
    .thing = una pastilla de jabón de lavanda
    .keep = Se escurrió dos veces antes de que { $hero } pudiera guardarla.
    .attempt = { $friend } frotó a la nubecita con la manga. Ahora había una nube sucia y una manga sucia.
    .solve = La nubecita se puso a lloviznar, y eso le dio una idea a { $hero }. Sacaron el jabón y la enjabonaron con su propia lluvia. Quedó tan blanca y ligera que subió derechita con su papá.
    .sleep = Mientras se arropaban, una lluvia muy fina les dio las gracias en el tejado. Olía a lavanda.

tale-plot-robot = El robot que chirriaba
    .start = Pero el robot de al lado no podía dormir, porque le chirriaba la rodilla al darse la vuelta. Le dieron la mano y salieron a buscar ayuda.
    .refrain = Clin, clan, ñic, hacía el robot, clin, clan, ñic.
    .thing = una tostada con mantequilla
    .keep = Ya se habían lavado los dientes, así que nadie la mordió.
    .attempt = { $friend } le cantó sana, sana a la rodilla del robot. Siguió chirriando, pero más contenta.
    .solve = De pronto { $hero } tropezó, y la tostada cayó por el lado de la mantequilla, como siempre. Fue a dar justo en la rodilla del robot. Él dobló la pierna, la estiró, y no sonó nada.
    .sleep = Arroparon al robot y se fueron a la cama. En la casa de al lado, sus lucecitas se apagaron una a una.

tale-plot-cub = El lobito que no sabía aullar
    .start = En el felpudo había un lobito bueno que soñaba con cantar con su familia. Aún no sabía aullar, así que lo acompañaron a casa ensayando por el camino.
    .refrain = «Yip, yip, yu», hacía el lobito, y casi le salía.
    .thing = una taza de chocolate caliente
    .keep = Quemaba demasiado, así que { $hero } se la llevó para después.
    .attempt = { $friend } le aconsejó al lobito que levantara el hocico. Lo levantó tanto que se cayó sentado.
    .solve = Entonces { $hero } le pidió al lobito que soplara el chocolate, despacito. Él puso la boca redonda, y le salió un auuuu precioso. Desde detrás de la colina le contestó toda su familia.
    .sleep = En la cama, con la barriga calentita, escucharon a lo lejos la nana de los lobos. La voz más pequeña fue la primera en dormirse.

tale-plot-pillow = La almohada que se creía un ganso
    .start = Pero pasaron unos gansos, y una almohada agitó las esquinas y se fue tras ellos. Era la favorita de { $hero }, así que salieron corriendo detrás.
    .refrain = «Flip, flap, almohada, vuelve, que estarás cansada».
    .thing = una bolsita de migas
    .keep = Hacía un ruidito muy agradable a cada paso.
    .attempt = { $friend } le explicó a la almohada que las almohadas no vuelan. La almohada dio una voltereta en el aire.
    .solve = Entonces { $hero } esparció las migas, como se hace con cualquier ganso. La almohada bajó, y solo entonces descubrió que no tenía pico. Se acercó bamboleándose a pedir un abrazo, que era lo suyo.
    .sleep = De vuelta en la cama, la almohada estaba fresquita de tanto cielo. Esa noche, seguro, tocaba soñar que se volaba.

tale-plot-page = El cuento sin final
    .start = Pero la última página de su libro estaba en blanco, y el pequeño caballero no podía acostarse. Con el libro bajo el brazo, salieron a buscar el final.
    .refrain = «Por aquí, por allá, ¿el final dónde estará?»
    .thing = un lápiz azul muy gastado
    .keep = Era viejo y cortito, pero aún le quedaban uno o dos dibujos dentro.
    .attempt = { $friend } sacudió el libro, por si el final se había atascado. Cayeron dos comas y una miga de galleta.
    .solve = Entonces { $hero } comprendió que los finales también se inventan. Con el lápiz azul dibujaron una cama en la página vacía. El pequeño caballero se quitó las botas, se acostó y dijo adiós con la mano.
    .sleep = En casa cerraron el libro con cuidado, para no despertarlo. Y su propio cuento terminó igualito.

tale-plot-dough = El pan que no quería crecer
    .start = Entonces la panadera mandó aviso de que el pan de mañana no crecía. Un desayuno sin pan era impensable, así que corrieron a ayudarla.
    .refrain = «Crece, crece, panecito, que llegamos ya mismito».
    .thing = un gorro de lana con pompón
    .keep = Tapaba hasta los ojos, pero abrigaba muchísimo.
    .attempt = { $friend } iba inflando los mofletes, para darle ejemplo al pan. No es fácil caminar así.
    .solve = En la panadería encontraron la masa pequeña, fría y muy despierta. { $hero } le puso el gorro, porque el pan solo crece mientras duerme. Despacio, despacio, el pompón empezó a subir.
    .sleep = Los pequeños también crecen durmiendo, así que no tardaron en acostarse. La noche entera olía a desayuno.

tale-plot-cricket = El concierto del grillo
    .start = Pero al grillo, que tocaba todas las noches, se le había roto la cuerda del violín. El concierto iba a empezar, y fueron con él a buscar otra.
    .refrain = «Cri, cri, cri, chiquitín, ¿quién tiene cuerda para un violín?»
    .thing = un paquetito atado con hilo de plata
    .keep = Lo agitaron, lo olieron y decidieron abrirlo más tarde.
    .attempt = { $friend } le puso al violín una brizna de hierba. Sonaba como un pato resfriado.
    .solve = Para animar al grillo, { $hero } empezó a abrir el paquete, y el hilo de plata hizo tin. Tenía el largo justo para un violín. El grillo tocó su pieza más lenta, y se repartieron las pasas que venían dentro.
    .sleep = El final del concierto lo oyeron desde la cama. Nadie aplaudió, y para el grillo ese fue el mejor de los elogios.

tale-plot-tooth = El diente gigante del Ratoncito Pérez
    .start = Entonces oyeron resoplar al Ratoncito Pérez, que arrastraba un diente de bebé hipopótamo. El diente era más grande que él, y se ofrecieron a ayudarlo.
    .refrain = «Aúpa, aúpa, un empujón, cómo pesa este dientón».
    .thing = un patín de ruedas
    .keep = Un patín solo no sirve de mucho, pero a { $hero } le gustaba girar las ruedas.
    .attempt = { $friend } probó a cargar el diente a la espalda. A los cuatro pasos, hubo que descansar.
    .solve = Entonces { $hero } dejó el patín en el suelo, y subieron el diente encima. Rodaba con solo tocarlo, y el Ratoncito iba sentado delante. Al llegar a su puerta, dijo que se haría con él una bañera.
    .sleep = Debajo de cada almohada encontraron una notita que decía gracias. Apoyaron la cabeza encima, para que no se enfriara.

tale-plot-bat = El murciélago que quería ver el sol
    .start = Fuera colgaba un murcielaguito que dormía de día y nunca había visto el sol. Era su mayor deseo, así que fueron a buscarle un trocito.
    .refrain = «Redondo, dorado y calentito, ¿dónde se acuesta el solecito?»
    .thing = una naranja grande y madura
    .keep = { $hero } la llevó abrazada, y por el camino se fue entibiando.
    .attempt = { $friend } intentó hacer de sol, con los brazos abiertos y una gran sonrisa. Al murciélago le pareció bonito, pero poco brillante.
    .solve = Entonces { $hero } levantó la naranja despacio, despacio, como un amanecer. Era redonda, tibia y dorada, con todo un verano de sol dentro. El murciélago probó un gajo y dijo que ahora lo entendía.
    .sleep =
        { $group ->
            [feminine] El murciélago se fue a cuidar de la noche, y ellas, a la cama. El sol de verdad llevaba ya un buen rato dormido.
           *[masculine] El murciélago se fue a cuidar de la noche, y ellos, a la cama. El sol de verdad llevaba ya un buen rato dormido.
        }

tale-plot-queen = La reina que no encontraba postura
    .start = Entonces llegó un mensaje de la reina, que llevaba una semana sin pegar ojo. Había probado cuarenta camas, y ahora les pedía consejo.
    .refrain = «Un, dos, un, dos, tres, la reina dormirá esta vez».
    .thing = un viejo gorro de dormir
    .keep = No era nada elegante, pero cien lavados lo habían dejado suavecito.
    .attempt = { $friend } se preguntó si habría un guisante bajo el colchón. Pero el mensaje decía que ya lo habían mirado.
    .solve = Por fin llegaron a la cama real, y allí estaba la reina, acostada con su corona de picos. { $hero } se la quitó y le puso el gorro de dormir. «Ah», dijo la reina, y se durmió sin acabar la frase.
    .sleep = Sus camas eran pequeñas, sencillas y un poco arrugadas. No las habrían cambiado ni por las cuarenta de la reina.

tale-plot-treasure = El mejor tesoro del mundo
    .start = Pero { $hero } quería encontrar antes un tesoro de verdad, aunque fuera pequeñito. Así que pusieron cara de pirata y salieron sin hacer ruido.
    .refrain = «Al abordaje, en camisón, que hay un tesoro en algún rincón».
    .thing = un viejo mapa arrugado
    .keep = Tenía una gran cruz roja, pero lo demás no había quien lo entendiera.
    .attempt = { $friend } cavó un hoyito, por si acaso. Solo había una lombriz, que pidió que cerraran la puerta.
    .solve = De pronto, { $hero } vio que llevaban el mapa al revés. Del derecho, mostraba un sendero, una casita y una escalera. «Blando, calentito y de tu tamaño», decía junto a la cruz, y hacia allí se fueron.
    .sleep =
        { $group ->
            [feminine] El mapa llevaba a su propia escalera, y la cruz estaba sobre su cama. Las piratas se metieron en su tesoro y se taparon hasta la barbilla.
           *[masculine] El mapa llevaba a su propia escalera, y la cruz estaba sobre su cama. Los piratas se metieron en su tesoro y se taparon hasta la barbilla.
        }
