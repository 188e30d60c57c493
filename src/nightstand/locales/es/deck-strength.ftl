## A deck's strength in a word

strength-label = Fuerza:
strength-gentle = Suave
    .about = Suele perder contra los mazos de iniciación.
strength-steady = Equilibrado
    .about = Está igualado con los mazos de iniciación.
strength-strong = Fuerte
    .about = Suele ganar a los mazos de iniciación.
strength-fierce = Feroz
    .about = Gana casi siempre a los mazos de iniciación.
strength-measuring = Los robots están midiendo su fuerza…
strength-not-yet = Su fuerza aparecerá aquí cuando se pueda jugar.
strength-unknown = No se ha podido medir su fuerza.

## Improving a deck

improve = Mejorar este mazo
improve-running = Los robots están probando otras cartas en tu mazo. Tardan medio minuto, más o menos.
improve-stop = Parar
improve-again = Buscar otra vez
improve-found = { $count ->
        [0] Esta vez ningún cambio ganó más partidas. Al buscar otra vez se prueban otras cartas.
        [one] Los robots han encontrado un cambio.
       *[other] Los robots han encontrado { $count } cambios.
    }
improve-swap-what = { $count } × { $in } en lugar de { $out }
improve-gain = { $count ->
        [one] 1 victoria más cada 100 partidas
       *[other] { $count } victorias más cada 100 partidas
    }
improve-range = Probablemente de { $low } a { $high }.
improve-range-unsure = Probablemente de { $low } a { $high }, así que puede ser suerte.
improve-swap = Cambiar
improve-swapped = Cambiada
improve-method-starter = Cada cambio se midió por separado, en { $games } partidas nuevas contra los mazos de iniciación, junto a tu mazo y con los mismos repartos.
improve-method-champion = Cada cambio se midió por separado, en { $games } partidas nuevas contra los mazos de campeonato, junto a tu mazo y con los mismos repartos.
