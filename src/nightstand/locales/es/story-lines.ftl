story-line = { $link } { $twist }
story-line-own-picture = «{ $title }»

story-line-opening-1 = Érase una vez { $scene }.
story-line-opening-2 = Anoche soñé con { $scene }.
story-line-opening-3 = Todo empezó con { $scene }.
story-line-opening-4 = En un rincón de un sueño había { $scene }.
story-line-opening-5 = Hace mucho tiempo, muy lejos de aquí, había { $scene }.

story-line-being-to-being-1 = Justo entonces, { $last } se topó con { $scene }.
story-line-being-to-being-2 = Entonces { $last } pidió ayuda, y apareció { $scene }.
story-line-being-to-being-3 = Al oír un ruido, { $last } se dio la vuelta y vio a { $scene }.
story-line-being-to-being-4 = Por suerte, { $last } conocía a alguien: { $scene }.
story-line-being-to-being-5 = Pero { $last } notó que alguien venía detrás. ¡Era { $scene }!
story-line-being-to-being-6 = Aquella noche, { $last } soñó con { $scene }.
story-line-being-to-being-7 = Después, { $last } se paró a charlar con { $scene }.
story-line-being-to-being-8 = Luego { $last } estornudó tan fuerte que asustó a { $scene }.
story-line-being-to-being-9 = Al día siguiente, { $last } recibió una postal. ¡La enviaba { $scene }!
story-line-being-to-being-10 = Para animarse, { $last } fue a visitar a { $scene }.
story-line-being-to-being-11 = Entre una nube de humo, { $last } se convirtió en { $scene }.
story-line-being-to-being-12 = Pero { $last } no esperaba encontrarse con { $scene }.

story-line-being-to-thing-1 = Un poco más allá, { $last } encontró { $scene }.
story-line-being-to-thing-2 = Entonces { $last } pidió un deseo y recibió { $scene }.
story-line-being-to-thing-3 = De pronto, { $last } divisó { $scene }.
story-line-being-to-thing-4 = Lo que { $last } necesitaba de verdad era { $scene }.
story-line-being-to-thing-5 = Así que { $last } cambió su merienda por { $scene }.
story-line-being-to-thing-6 = Resulta que { $last } tenía un secreto: { $scene }.

story-line-being-to-place-1 = Así que { $last } se puso en camino y llegó a { $scene }.
story-line-being-to-place-2 = Tras tres días y tres noches, { $last } llegó hasta { $scene }.
story-line-being-to-place-3 = Luego { $last } se equivocó de camino y encontró { $scene }.
story-line-being-to-place-4 = Sopló el viento, y { $last } salió volando hacia { $scene }.
story-line-being-to-place-5 = Para esconderse, { $last } eligió { $scene }.
story-line-being-to-place-6 = En un viejo mapa, { $last } descubrió { $scene }.

story-line-thing-to-being-1 = Pero { $last } pertenecía a { $scene }.
story-line-thing-to-being-2 = Tras { $last } apareció { $scene }.
story-line-thing-to-being-3 = De repente, { $last } hizo ¡pum!, y apareció { $scene }.
story-line-thing-to-being-4 = Alguien buscaba por todas partes { $last }: { $scene }.
story-line-thing-to-being-5 = Luego { $last } hizo tanto ruido que molestó a { $scene }.
story-line-thing-to-being-6 = ¿Quién sabría qué hacer con { $last }? Pues { $scene }.

story-line-thing-to-thing-1 = Justo tras { $last } había { $scene }.
story-line-thing-to-thing-2 = A medianoche, { $last } se convirtió en { $scene }.
story-line-thing-to-thing-3 = Había algo aún más raro que { $last }: { $scene }.
story-line-thing-to-thing-4 = Con { $last } venía un regalo: { $scene }.
story-line-thing-to-thing-5 = Pronto olvidaron { $last }, porque también había { $scene }.
story-line-thing-to-thing-6 = Así que cambiaron { $last } por { $scene }.

story-line-thing-to-place-1 = Luego { $last } señaló el camino hacia { $scene }.
story-line-thing-to-place-2 = Tras { $last }, un sendero llevaba a { $scene }.
story-line-thing-to-place-3 = En un instante, { $last } se llevó a todos a { $scene }.
story-line-thing-to-place-4 = Por fin, { $last } volvió a su hogar: { $scene }.

story-line-place-to-being-1 = Justo tras { $last } vivía { $scene }.
story-line-place-to-being-2 = ¿Y quién vigilaba { $last }? ¡Pues { $scene }!
story-line-place-to-being-3 = Aquel día, { $last } tuvo visita: { $scene }.
story-line-place-to-being-4 = Todos dejaron atrás { $last } para seguir a { $scene }.
story-line-place-to-being-5 = Desde { $last } se podía ver a { $scene }.
story-line-place-to-being-6 = Un buen día, le vendieron { $last } a { $scene }.

story-line-place-to-thing-1 = Pero { $last } escondía algo: { $scene }.
story-line-place-to-thing-2 = Al registrar { $last }, encontraron { $scene }.
story-line-place-to-thing-3 = Entonces { $last } empezó a temblar, y de allí salió { $scene }.
story-line-place-to-thing-4 = Alguien había dejado un regalo ante { $last }: { $scene }.

story-line-place-to-place-1 = Un túnel secreto unía { $last } con { $scene }.
story-line-place-to-place-2 = Dejando atrás { $last }, se llegaba a { $scene }.
story-line-place-to-place-3 = Al levantarse la niebla, { $last } se había convertido en { $scene }.
story-line-place-to-place-4 = Tras { $last }, la siguiente parada era { $scene }.

story-line-twist-1 = Nadie se lo esperaba.
story-line-twist-2 = Y eso lo cambió todo.
story-line-twist-3 = Todo aquello resultaba extrañamente familiar.
story-line-twist-4 = Todavía hoy se habla de ello.
story-line-twist-5 = ¡Había que verles la cara!
story-line-twist-6 = Prometo que no me lo invento.

story-guess-card-1 = Ya me acuerdo: ¡{ $scene }!
story-guess-card-2 = Creo que era { $scene }.
story-guess-card-3 = ¿No era { $scene }?
story-guess-card-4 = A ver, a ver… ¡{ $scene }!
story-guess-card-5 = Casi lo estoy viendo: { $scene }.

story-guess-none-1 = Ni idea. Se me ha ido de la cabeza.
story-guess-none-2 = Lo tengo en la punta de la lengua… no, se me fue.
story-guess-none-3 = Creo que me dormí en esa parte.

story-line-carried = { $lead } { $link } { $twist }
story-line-name = { $text }
story-line-typed = { $language ->
    [es] { $text }
   *[other] «{ $text }»
}
story-line-everyone = todo el mundo
story-line-find = dar con { $topic }

story-line-lead-topic-1 = Sin dejar de pensar en { $topic },
story-line-lead-topic-2 = Tras una última mirada hacia { $topic },
story-line-lead-topic-3 = Después de soñar con { $topic },
story-line-lead-topic-4 = Mientras inventaba una canción sobre { $topic },
story-line-lead-topic-5 = Con ganas de saber más sobre { $topic },
story-line-lead-topic-6 = Con mil preguntas sobre { $topic },

story-line-lead-start-1 = Al salir de viaje para { $goal },
story-line-lead-start-2 = Con un gran plan para { $goal },
story-line-lead-start-3 = El día elegido para { $goal },

story-line-lead-goal-1 = Todavía con ganas de { $goal },
story-line-lead-goal-2 = Buscando la manera de { $goal },
story-line-lead-goal-3 = Cuando ya parecía tarde para { $goal },
story-line-lead-goal-4 = Con un nuevo plan para { $goal },
story-line-lead-goal-5 = Sin saber ya cómo { $goal },

story-line-lead-time-1 = Mientras tanto,
story-line-lead-time-2 = Poco después,
story-line-lead-time-3 = Esa misma tarde,
story-line-lead-time-4 = Al cabo de un rato,

story-line-meets-being-1 = { $hero } se topó con { $scene }.
story-line-meets-being-2 = { $hero } fue a ver a { $scene }.
story-line-meets-being-3 = { $hero } pidió consejo a { $scene }.
story-line-meets-being-4 = { $hero } hizo amistad con { $scene }.
story-line-meets-being-5 = { $hero } vio a lo lejos a { $scene }.

story-line-meets-thing-1 = { $hero } encontró { $scene }.
story-line-meets-thing-2 = { $hero } descubrió { $scene }.
story-line-meets-thing-3 = { $hero } dio con { $scene }.
story-line-meets-thing-4 = { $hero } se detuvo ante { $scene }.

story-line-meets-place-1 = { $hero } llegó a { $scene }.
story-line-meets-place-2 = { $hero } descubrió { $scene }.
story-line-meets-place-3 = { $hero } puso rumbo a { $scene }.
story-line-meets-place-4 = { $hero } siguió un sendero hasta { $scene }.

story-line-quest-1 = volver a tiempo para cenar
story-line-quest-2 = aprender a silbar
story-line-quest-3 = encontrar el mejor chiste del mundo
story-line-quest-4 = entregar un secreto muy importante
story-line-quest-5 = averiguar adónde van los martes
story-line-quest-6 = dar la vuelta al mundo
story-line-quest-7 = quitarse el hipo
story-line-quest-8 = encontrar a un primo lejano
