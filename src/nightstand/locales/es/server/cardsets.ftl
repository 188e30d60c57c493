cardset-file-comment = Una colección de cartas de Nightstand. El comentario sobre cada carta es su texto generado y no se lee.

# Words that a spreadsheet may use, parted by commas.
cardset-words-yes = sí, verdadero
cardset-words-no = no, falso
cardset-words-none = ninguno, ninguna

# A column's title, then other titles that are read as it.
cardset-column-name = Nombre, carta, nombre de la carta
cardset-column-kind = Clase, tipo, categoría
cardset-column-side = Bando
cardset-column-tags = Etiquetas, elemento, elementos
cardset-column-atk = ATQ, ataque
cardset-column-hp = PV, vida, puntos de vida
cardset-column-evolves-by = Evoluciona por
cardset-column-bases = Bases
cardset-column-enables = Permite
cardset-column-lasting = Duradero
cardset-column-equips-enemy = Equipa a un rival
cardset-column-as-equip = Como Equipo
cardset-column-when = Cuándo
cardset-column-if = Si, condición
cardset-column-if-tags = Si etiquetas
cardset-column-effect = Efecto
cardset-column-target = Objetivo
cardset-column-only-tags = Solo etiquetas
cardset-column-max-hp = PV máx
cardset-column-amount = Valor
cardset-column-plus-atk = Más ATQ
cardset-column-plus-hp = Más PV
cardset-column-armor = Armadura
cardset-column-trait = Rasgo
cardset-column-stays = Permanece
cardset-column-player = Jugador
cardset-column-find-kind = Clase buscada
cardset-column-find-cards = Cartas buscadas
cardset-column-per = Por cada
cardset-column-per-tags = Por cada etiquetas
cardset-column-up-to = Hasta
cardset-column-on = Solo si sale
cardset-column-once = Una vez por partida
cardset-column-token = Ficha
cardset-column-flavour = Ambiente, texto de ambiente
cardset-column-picture = Imagen
cardset-column-id = Id
cardset-column-text = Texto, habilidad, habilidades

cardset-first-name = Mis cartas
cardset-unnamed-card = Tu carta
picture-pack-first-name = Nuestras imágenes
picture-first-title = Nuestra imagen { $number }
