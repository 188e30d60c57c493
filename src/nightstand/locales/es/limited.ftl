refusal-limited-settings = Estos ajustes de los sobres no son válidos: { $cause }
refusal-limited-action = Esto no es una elección ni un cambio en un mazo: { $cause }
refusal-limited-too-few-cards = Con estas prohibiciones quedan muy pocas cartas para un mazo válido. Vuelve a permitir algunas.
refusal-limited-not-now = Ese paso no está abierto ahora.
refusal-limited-pack-gone = Ese sobre ya ha pasado.
refusal-limited-not-in-pack = Esa carta no está en tu sobre.
refusal-limited-not-in-pool = No tienes tantas copias de esta carta.

box-mode-draft = Draft
    .hint = Elige cartas de sobres y juega contra siete robots.
limited-solo = Abre un sobre, quédate una carta y pasa el resto a siete robots. Luego haz un mazo con tus cartas y juega tres rondas.
limited-solo-start = Abrir el primer sobre
