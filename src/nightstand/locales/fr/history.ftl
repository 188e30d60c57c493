refusal-history-full = L’historique de cette étagère est plein : il contient { $megabytes } Mo. Rien d’ancien n’est effacé. Supprimez un livre ou un enregistrement pour faire de la place.
refusal-history-address-full = Les historiques remplis depuis votre réseau contiennent { $megabytes } Mo en tout, soit sa part de ce serveur. Supprimez un livre ou un enregistrement pour faire de la place.
refusal-history-server-full = Ce serveur n’a plus de place pour l’historique. Rien d’ancien n’est effacé. Supprimez un livre ou un enregistrement, ou demandez plus de place à l’hôte.
refusal-history-damaged = Une des histoires ou des parties de ce fichier est abîmée.
refusal-history-caption-changed = Un autre appareil vient de changer cette légende en « { $caption } ». Pour mettre la vôtre à la place, enregistrez-la de nouveau.
refusal-player-name-taken = Il y a déjà quelqu’un qui s’appelle { $name } sur cette étagère.
refusal-player-language = La langue d’un joueur est l’une de celles-ci : { $known }.
refusal-players-full = Une étagère compte au plus { $limit } joueurs. Un invité n’a besoin que d’un nom.
