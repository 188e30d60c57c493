### Plots. The value is the title. `thing` is met early, `keep` follows it, and `solve` uses it.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### $helper never follows “a” or “de”, which would contract.

tale-plot-star = La estrella que cayó en el jardín
    .start = En eso, una estrellita se cayó en el jardín y no supo volver a subir. { $hero } le sacudió el polvo y prometió llevarla a su casa.
    .refrain = «Agárrate, lucerito, que ya falta muy poquito».
    .thing = una gran cuchara de madera
    .keep = No había sopa que remover, pero a la estrellita le gustó viajar dentro.
    .attempt = { $friend } saltó todo lo que pudo, con la estrella en alto. El cielo quedaba bastante más arriba.
    .solve =
        { $group ->
            [feminine] Por fin, { $hero } tuvo una idea y puso la cuchara sobre una piedra, como un balancín. La estrella se sentó en una punta, y ellas saltaron en la otra. Y allá fue volando, derechita a los brazos de su mamá.
           *[masculine] Por fin, { $hero } tuvo una idea y puso la cuchara sobre una piedra, como un balancín. La estrella se sentó en una punta, y ellos saltaron en la otra. Y allá fue volando, derechita a los brazos de su mamá.
        }
    .sleep =
        { $group ->
            [feminine] Ya en la cama, vieron una estrellita que les guiñaba el ojo por la ventana. Parpadeaba cada vez más despacio, igual que ellas.
           *[masculine] Ya en la cama, vieron una estrellita que les guiñaba el ojo por la ventana. Parpadeaba cada vez más despacio, igual que ellos.
        }

tale-plot-lullaby = La nana que se fue volando
    .start = Pero la ventana se había quedado abierta, y su nana se había escapado. Sin ella no había quien durmiera, así que salieron a buscarla.
    .refrain = «Ea, ea, ea, ¿dónde estás, que no hay quien te vea?»
    .thing = un tarro de mermelada vacío
    .keep = Todavía olía a frambuesa, y daba pena dejarlo.
    .attempt = La nana pasó revoloteando, y { $friend } intentó atraparla. Pero las canciones se escurren como el agua del baño.
    .solve = Entonces { $hero } destapó el tarro y esperó sin mover ni un pelo. Resulta que a las nanas les encanta lo dulce. Fue entrando, nota a nota, y se acurrucó en el fondo.
    .sleep = En casa pusieron el tarro junto a la cama y levantaron la tapa. La nana salió suave, lenta y con un poquito de sabor a frambuesa.

tale-plot-giant = El gigante de los pies fríos
    .start = Pero las tazas temblaban, porque a lo lejos tiritaba un gigante bonachón. Los pies se le salían de la manta, y { $hero } dijo que había que ayudarlo.
    .refrain = «Diez deditos, diez dedazos, ya llegamos en dos pasos».
    .thing = un ovillo de lana roja
    .keep = Por mucho que se tirara del hilo, siempre quedaba más.
    .attempt = { $friend } echó su aliento calentito hacia el gigante. No alcanzó ni para media uña.
    .solve = Por fin vieron dos pies altos como pajares. { $hero } corrió y corrió alrededor con la lana roja, hasta hacer dos calcetines. El gigante movió los dedos y suspiró de gusto.
    .sleep = Cuando volvieron a casa, ya no temblaba ni una taza. Metieron bien los pies bajo la manta, por si acaso.

tale-plot-dragon = El dragón que tenía hipo
    .start = Entonces llamó a la puerta un dragoncito verde, con un hipo tremendo. Cada hipo lo tiraba de la cama, así que salieron a buscarle un remedio.
    .refrain = «Hip, hip, hip», hacía el dragón, dando botes por el salón.
    .thing = una pluma larga y suave
    .keep = { $hero } se la puso detrás de la oreja, y quedó muy elegante.
    .attempt = { $friend } le dijo al dragón que contara hasta cinco sin respirar. Al llegar a tres se le escapó un hipo, con un aro de humo.
    .solve = De pronto { $hero } se agachó, y la pluma le rozó la barriga al dragón. Se rio tanto, tanto, que tuvo que sentarse. Escucharon con atención, y ya no quedaba ni un hipo.
    .sleep =
        { $group ->
            [feminine] El dragón las acompañó a casa y se enroscó a los pies de la cama. Calentaba más que cualquier manta.
           *[masculine] El dragón los acompañó a casa y se enroscó a los pies de la cama. Calentaba más que cualquier manta.
        }

tale-plot-firefly = La luciérnaga que temía la oscuridad
    .start = En la cortina había una luciérnaga a la que no le gustaba la oscuridad. Quería una luz para ella sola, así que la llevaron a buscar una.
    .refrain = «Ven conmigo, ven acá, que tu luz aparecerá».
    .thing = un espejito redondo
    .keep = { $hero } le sacó brillo y lo guardó con cuidado.
    .attempt = { $friend } quiso recoger un poco de luz de luna para la luciérnaga. Pero la luz no se dejaba.
    .solve = Entonces { $hero } puso el espejito detrás de la luciérnaga. Ella miró de reojo y vio un precioso resplandor dorado. Era su propia cola, que llevaba todo el rato brillando.
    .sleep = La luciérnaga les alumbró el camino hasta la almohada. Luego se posó en el cabecero y bajó su luz al mínimo.

tale-plot-wind = El vientecito que no tenía sueño
    .start = Pero un vientecito golpeaba las ventanas, porque no tenía ni pizca de sueño. { $hero } pensó que un buen paseo lo cansaría.
    .refrain = «Fiu, fiu, fiu», cantaba el viento, «yo a la cama ni un momento».
    .thing = un molinillo de papel
    .keep = { $hero } lo escondió bien, para dar una sorpresa más tarde.
    .attempt = { $friend } retó al viento a una carrera. Él fue y volvió seis veces, y pidió otra.
    .solve = Fue entonces cuando { $hero } sacó el molinillo. El viento lo hizo girar deprisa, luego menos, luego casi nada. Solo le quedaba un soplido, y era un bostezo.
    .sleep = Llevaron al viento en brazos y lo acostaron entre los pliegues de la cortina. Toda la noche la tela se meció despacito con su respiración.

tale-plot-sandman = El saco roto del duende del sueño
    .start = Pero el duende del sueño no llegaba, y eso que siempre era puntual. Por delante de la casa pasaba un hilito de arena dorada, y decidieron seguirlo.
    .refrain = «Grano a grano, de la mano, lo encontramos bien temprano».
    .thing = una tirita de lunares
    .keep = Nadie se había hecho daño, pero nunca se sabe.
    .attempt = { $friend } iba recogiendo la arena caída. Cuesta mucho hacerlo sin bostezar.
    .solve = Por fin encontraron al duende, mirando por un agujero de su saco. { $hero } pegó encima la tirita de lunares y apretó bien. Volvieron a echar la arena, y no se escapó ni un grano.
    .sleep = Esa noche el duende empezó la ronda por su casa. Les echó una pizca de su sueño más fino.

tale-plot-yawn = El bostezo perdido
    .start = Pero cuando { $hero } quiso bostezar, no le salió nada. El bostezo se había escondido, y sin él no había manera de acostarse.
    .refrain = «Bostezo, bostecito, asómate un poquito».
    .thing = una lista larguísima de verduras
    .keep = Era lo más aburrido que se había visto nunca.
    .attempt = { $friend } abrió mucho la boca, para enseñarle el camino al bostezo. Solo vino un estornudo.
    .solve = Entonces { $hero } desenrolló la lista y se puso a leer muy despacio. «Un nabo, otro nabo, un puerro, más nabos». Y salió el bostezo, tan grande y tan redondo que hubo para repartir.
    .sleep = Bostezaron por la escalera y bostezaron bajo las sábanas. Sobró un bostezo, y a lo mejor es el tuyo.

tale-plot-sock = El calcetín que se fue de paseo
    .start = De repente, { $hero } vio que su calcetín de rayas salía solo por la puerta, dando saltitos. Los calcetines no suelen hacer eso, así que fueron detrás.
    .refrain = «Salta, salta, calcetín, que te alcanzo yo por fin».
    .thing = una manopla muy mullida
    .keep = Para un pie no servía, pero por dentro era suavísima.
    .attempt = { $friend } se acercó de puntillas y casi agarró el calcetín. El calcetín soltó un gritito y siguió saltando.
    .solve = Por fin el calcetín se paró, y asomó un bebé lirón que solo buscaba una cama. { $hero } le enseñó la manopla. Se mudó enseguida, y hasta tenía un cuarto para la cola, en el pulgar.
    .sleep = Y así { $hero } se acostó con sus dos calcetines. Uno guardaba todavía el calorcito del lirón.

tale-plot-rooster = El gallo que se quedó sin voz
    .start = Entonces llegó el gallo, muy preocupado, porque se había quedado sin voz. No podía dormirse sin saber cómo despertaría al sol, y salieron a buscar la manera.
    .refrain = «Quiquiri», susurraba el gallo, pero el quí no le salía.
    .thing = una trompeta de juguete
    .keep = No eran horas de tocar la trompeta, así que { $hero } la guardó.
    .attempt = { $friend } se ofreció a cantar en su lugar, e hizo una prueba. El gallo, con mucha educación, dijo que no con la cabeza.
    .solve = Entonces { $hero } se acordó de la trompeta y se la puso al gallo en el pico. Entró un susurro y salió un quiquiriquí pequeño y dorado. Con eso bastaría para despertar al sol, cuando llegara la hora.
    .sleep = El gallo se guardó la trompeta bajo el ala, y cada cual se fue a su cama. La mañana ya estaba resuelta, y aún quedaba muy lejos.

tale-plot-letter = La carta diminuta
    .start = Entonces se coló bajo la puerta una carta del tamaño de una miga. El nombre era tan pequeño que no se leía, y salieron a averiguar para quién era.
    .refrain = «Cartita, cartita, ¿quién te necesita?»
    .thing = una lupa
    .keep = { $hero } creyó que era una piruleta y la dejó para luego.
    .attempt = { $friend } miró la carta con un ojo, y luego con el otro. El nombre seguía pareciendo una mota de pimienta.
    .solve = Cuando { $hero } sacó la lupa para probarla, las letritas se volvieron enormes. La carta era para Hormiguita, que vivía bajo la piedra de al lado. Era un beso de su abuela, y lo estaba esperando para dormirse.
    .sleep =
        { $group ->
            [feminine] Hormiguita se durmió con la carta por manta. Al poco, también las carteras estaban en la cama.
           *[masculine] Hormiguita se durmió con la carta por manta. Al poco, también los carteros estaban en la cama.
        }

tale-plot-shadow = La sombra que jugaba al escondite
    .start = Pero { $hero } miró al suelo y no encontró su sombra. Se había ido a jugar al escondite, justo a la hora de lavarse los dientes.
    .refrain = «Un, dos, tres, sombrita, vuelve a mis pies».
    .thing = una linterna amarilla
    .keep = De momento bastaba con las estrellas, así que no la encendieron.
    .attempt = { $friend } buscó por detrás, por debajo y por los lados. De noche, las sombras se esconden de maravilla.
    .solve = Por fin { $hero } pensó en la linterna y la encendió. Allí estaba la sombra, justo detrás, donde había estado todo el tiempo. Se puso tan contenta que se estiró cuanto pudo para dar un abrazo.
    .sleep = En casa, la sombra se acostó la primera, bien estirada. { $hero } se acurrucó a su lado y le dejó media almohada.

tale-plot-mole = Un regalo para el topo
    .start = De pronto, { $hero } recordó que era el cumpleaños del topo, y no tenían regalo. Quedaba el tiempo justo para encontrar uno por el camino.
    .refrain = «Grande o pequeño, ¿qué será lo que al topo le gustará?»
    .thing = una caja de cartón vacía
    .keep = Serviría para meter el regalo, cuando lo tuvieran.
    .attempt = A { $friend } se le ocurrió regalarle un paisaje bonito. Pero nadie supo cómo envolverlo.
    .solve = Al final llegaron a la topera con la caja aún vacía, y { $hero } la entregó con timidez. El topo se metió dentro y cerró la tapa. «Una caja llena de oscuridad», dijo, «justo lo que siempre quise».
    .sleep = Se acostaron tarareando el cumpleaños feliz, cada vez más lento. El topo tenía razón, la oscuridad es muy acogedora.

tale-plot-clock = Cinco minutos para dormir
    .start = Pero el reloj de la plaza se había parado cinco minutos antes de la hora de dormir. Al principio fue divertido, pero luego se cansaron y fueron a ver qué pasaba.
    .refrain = «Tic, tic, tic, y falta el tac, ¿dónde, dónde estará?»
    .thing = una llavecita dorada
    .keep = No parecía ser de ninguna puerta.
    .attempt = { $friend } probó a decir tac muy fuerte, por si servía. Seguían faltando cinco minutos.
    .solve = Por fin llegaron al reloj, que tenía una cerradura doradita. { $hero } metió la llave y le dio tres vueltas. El reloj estiró las agujas, carraspeó y dijo tac.
    .sleep = Cinco minutos bastaron para llegar a casa y taparse. A lo lejos, muy bajito, el reloj dio la hora de dormir.

tale-plot-thunder = Truenito aprende a ir de puntillas
    .start = Entonces apareció Truenito, que despertaba a todo el mundo por donde pasaba. Lo hacía sin querer, así que se lo llevaron a practicar el silencio.
    .refrain = «Pum, catapum, perdón», decía Truenito.
    .thing = un par de zapatillas enormes
    .keep = A { $hero } le quedaban grandísimas, y se las puso de sombrero.
    .attempt = { $friend } le enseñó a Truenito a caminar de puntillas. Ahora los pums eran más pequeños, pero había más.
    .solve = Entonces { $hero } miró los grandes pies descalzos de Truenito y pensó en las zapatillas. Le quedaban que ni hechas a medida. Dio un paso, luego un salto, y solo se oyó puf.
    .sleep = Truenito se fue por el cielo pasito a paso, sin despertar a nadie. Abajo, en las camitas, no se oía nada de nada.

tale-plot-flower = La flor que se abre de noche
    .start = Pero { $hero } tenía un deseo, ver la flor que solo se abre de noche. Crecía muy lejos, así que se pusieron el abrigo encima del pijama.
    .refrain = «Flor de noche, flor de luna, ¿te abrirás como ninguna?»
    .thing = una regadera chiquitita
    .keep = Dentro quedaban tres gotas, y { $hero } procuró no derramarlas.
    .attempt = { $friend } olfateó el aire para saber dónde estaba la flor. Solo llegaba un hilito de perfume.
    .solve = Al fin encontraron la flor, cerrada del todo, porque tenía mucha sed. { $hero } inclinó la regadera, una gota, dos gotas, tres. Poco a poco se abrieron los pétalos, anchos y blancos como una almohada.
    .sleep =
        { $group ->
            [feminine] El perfume se fue con ellas a casa, prendido en los pijamas. Tomaron aire, lo soltaron y cerraron los ojos como margaritas.
           *[masculine] El perfume se fue con ellos a casa, prendido en los pijamas. Tomaron aire, lo soltaron y cerraron los ojos como margaritas.
        }
