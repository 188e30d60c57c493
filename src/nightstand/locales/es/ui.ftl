ui-title = { $title } · Nightstand
ui-back = Volver
ui-cancel = Cancelar
ui-close = Cerrar
ui-copied = Copiado.
ui-not-copied = Este navegador no ha querido copiarlo. Selecciona el texto y cópialo a mano.
ui-keep-download = Si el navegador dice que la descarga no es segura, toca «Conservar» o «Guardar» en sus Descargas.
ui-less = { $label }: menos
ui-more = { $label }: más
ui-loading = Cargando
ui-went-wrong = Algo ha fallado en esta página. Si la recargas, no se pierde ninguna jugada.

refusal-unreachable = El ordenador que aloja Nightstand no responde. ¿Está encendido y estás en su wifi?
refusal-proxy-too-large = Es más de lo que acepta el servidor web que hay delante de Nightstand.
