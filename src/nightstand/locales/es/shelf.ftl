refusal-not-on-shelf = Eso ya no está en el estante.
refusal-deck-link = Este enlace no lleva a ningún mazo. Puede que se haya borrado o que el enlace esté incompleto.
refusal-pack-full = Un álbum admite como mucho { $limit } imágenes. Empieza otro.
refusal-picture-too-many-pixels = Esta imagen tiene más de { $limit } megapíxeles. Envía una copia más pequeña o una captura de pantalla.
refusal-picture-heic = Esta foto está en HEIC, que aquí no se puede leer. En un iPhone, elígela de la fototeca, que la envía como JPEG. En otro aparato, guárdala antes como JPEG.
refusal-picture-unknown = Aquí no se puede leer esto como imagen. Guárdala como JPEG, PNG, WebP, AVIF, GIF o BMP.
refusal-picture-damaged = Esta imagen está dañada o incompleta. Vuelve a guardarla e inténtalo otra vez.
