print-missing-characters = Las fuentes no tienen estos caracteres, que se imprimen como recuadros: { $characters }
print-cut-short = El texto de «{ $name }» es demasiado largo y queda cortado.
refusal-print-offset = El desplazamiento puede ser de { $most } mm como mucho, en cada sentido.
