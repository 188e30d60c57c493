refusal-not-on-shelf = Ce n’est plus sur l’étagère.
refusal-deck-link = Ce lien ne mène à aucun deck. Il a peut-être été supprimé, ou le lien est incomplet.
refusal-pack-full = Un album contient au plus { $limit } images. Commencez-en un autre.
refusal-picture-too-many-pixels = Cette image dépasse { $limit } mégapixels. Envoyez-en une copie plus petite, ou une capture d’écran.
refusal-picture-heic = Cette photo est en HEIC, un format illisible ici. Sur un iPhone, choisissez-la dans la photothèque, qui l’envoie en JPEG. Ailleurs, enregistrez-la d’abord en JPEG.
refusal-picture-unknown = Ce n’est pas une image lisible ici. Enregistrez-la en JPEG, PNG, WebP, AVIF, GIF ou BMP.
refusal-picture-damaged = Cette image est endommagée ou incomplète. Enregistrez-la de nouveau, puis réessayez.
