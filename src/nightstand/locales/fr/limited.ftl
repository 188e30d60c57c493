refusal-limited-settings = Ces réglages des paquets sont incorrects : { $cause }
refusal-limited-action = Ce n’est ni un choix ni une modification de deck : { $cause }
refusal-limited-too-few-cards = Les interdictions laissent trop peu de cartes pour un deck valide. Il faut en autoriser de nouveau.
refusal-limited-not-now = Cette étape n’est pas ouverte pour l’instant.
refusal-limited-pack-gone = Ce paquet est déjà passé.
refusal-limited-not-in-pack = Cette carte n’est pas dans ce paquet.
refusal-limited-not-in-pool = La réserve ne contient pas autant d’exemplaires de cette carte.

box-mode-draft = Draft
    .hint = Des paquets à ouvrir, sept robots à battre.
limited-solo = Ouvre un paquet, garde une carte et passe le reste à sept robots. Construis ensuite un deck avec tes cartes, et joue trois rondes.
limited-solo-start = Ouvrir le premier paquet
