site-description = Tres juegos de sueños para una tableta, sin red.
site-unsupported = Nightstand no puede funcionar aquí. Necesita un Chrome, Edge, Firefox o Safari reciente con JavaScript activado, y una dirección que empiece por https.
