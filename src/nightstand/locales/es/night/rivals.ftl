night-rival-pip = quien salta en los charcos
    .plan = Devuelve criaturas a la mano de un chapuzón.
    .sleeper = En la casa flotante, la capitana Oda sueña que navega hasta el mar.
    .hello = Este sueño está muy seco. ¡Aparta!
    .beaten = Bueno. Ya tenía las botas llenas.
    .gloat = ¡Chof! ¿Te he salpicado?
    .dreamweaver = Unos delfines la remolcan hasta el amanecer.
    .nightmareweaver = La isla donde desembarca abre un ojo.

night-rival-fleece = quien cuenta las ovejas
    .plan = Duerme a tus criaturas, una por una.
    .sleeper = En el pajar, Tam sueña que puede saltarlo todo.
    .hello = Cuatrocientas seis, cuatrocientas siete… Ya me has hecho perder la cuenta.
    .beaten = Solo estaba descansando la vista, tesoro.
    .gloat = Ea, ea. Al final todos se duermen.
    .dreamweaver = Salta la valla, el granero y la luna.
    .nightmareweaver = Esta noche, las ovejas lo cuentan a él.

night-rival-crumb = del fondo de la despensa
    .plan = Llena la fila de juguetitos y luego los anima.
    .sleeper = Sobre la panadería, Bea sueña con una tarta de cuarenta pisos.
    .hello = Solo queremos un mordisquito. Los novecientos.
    .beaten = ¡Retirada! ¡Y que alguien traiga la guinda!
    .gloat = Mmf. Perdón. Boca llena.
    .dreamweaver = La tarta tiene ascensor, y ella sube hasta la guinda.
    .nightmareweaver = La masa sube, y sube, y sube por la escalera.

night-rival-tansy = quien nunca arranca una hierba
    .plan = Cría un matorral. Si cortas una planta, brota otra.
    .sleeper = Junto al invernadero, el señor Okra sueña con una calabaza de concurso.
    .hello = Mira dónde pisas. Algunas muerden.
    .beaten = Buena poda. Volveremos en primavera.
    .gloat = No te has movido y has echado raíces.
    .dreamweaver = Gana el primer premio y él se muda dentro.
    .nightmareweaver = La calabaza sonríe. Nadie la ha tallado.

night-rival-tock = del Tercer Regimiento de Cuerda
    .plan = Carga a unos pocos soldados de espadas y armaduras.
    .sleeper = En la juguetería, la pequeña Mei sueña que conduce el tren en miniatura.
    .hello = ¡Este sueño saldrá puntual y en línea recta!
    .beaten = Seguiré… luchan… do… ¿Alguien… me da cuerda?
    .gloat = ¡Rompan filas! Y saca brillo a esas cartas.
    .dreamweaver = Las vías salen por la ventana y suben entre las estrellas.
    .nightmareweaver = En el túnel, todas las muñecas se giran a mirarla.

night-rival-lulu = quien todo lo echa a suertes
    .plan = Lanza monedas y dados. Puede pasar de todo.
    .sleeper = En la carpa, Gustavo el forzudo sueña que cruza la cuerda floja.
    .hello = Cara, el sueño es mío. Cruz… tiramos otra vez.
    .beaten = ¿Al mejor de ciento uno?
    .gloat = Eso ha sido pura habilidad.
    .dreamweaver = Pesa menos que una pluma y saluda nueve veces.
    .nightmareweaver = A mitad de camino, la cuerda empieza a sisear.

night-rival-cinder = casi un dragón
    .plan = Reúne dragones por parejas y los fusiona.
    .sleeper = En la fragua, Freya la herrera sueña con nieve.
    .hello = ¿Hace frío aquí? Eso lo arreglo yo.
    .beaten = No estoy llorando. Es vapor.
    .gloat = ¡Tostada! Ya verás cuando se lo cuente a mamá.
    .dreamweaver = Forja copos de nieve, y no hay dos iguales.
    .nightmareweaver = Cada vez que mira, el muñeco de nieve está más cerca.

night-rival-mim = quien solo toma prestado
    .plan = Espía tu mano y se lleva lo que brilla.
    .sleeper = En correos, Idris sueña que una carta es para él.
    .hello = Qué cartas tan bonitas tienes. Tenías.
    .beaten = Vale, quédatelo. Toma también tu reloj.
    .gloat = ¡Quien lo encuentra se lo queda!
    .dreamweaver = Es de todo el pueblo, y dice gracias.
    .nightmareweaver = Dice, con su propia letra: «Mira detrás de ti».

night-rival-grizzle = el último lobo feroz
    .plan = Caza en manada. Cada bestia envalentona a las demás.
    .sleeper = En la cabaña, Rolf el leñador sueña con una merienda en el campo.
    .hello = Soplaré. Y si me das un momento, soplaré otra vez.
    .beaten = En mis tiempos, al lobo le daban al menos un bocadillo.
    .gloat = ¡Auuu! Ay. La espalda.
    .dreamweaver = Los osos traen miel y se quedan a fregar.
    .nightmareweaver = Los árboles también han venido, y traen un hacha.

night-rival-tangle = quien lee ocho libros a la vez
    .plan = Tiende una Trampa tras otra y espera tu ataque.
    .sleeper = En la biblioteca, la señorita Adeyemi sueña con un libro sin final.
    .hello = Chist. Pasa, pasa. Un poco más. Un poco más…
    .beaten = Has saltado a la última página. Qué descaro.
    .gloat = Quédate. Aunque no tienes elección.
    .dreamweaver = Cada capítulo es mejor que el anterior, y el té no se enfría.
    .nightmareweaver = Trata de ella, y lleva noventa años de retraso.

night-rival-thistle = cuadragésimo primero en la línea al trono
    .plan = Mejora sus elfos a reinas tan rápido como puede.
    .sleeper = En la casa del árbol, Robin sueña que reina en el bosque.
    .hello = Puedes inclinarte ahora o después de perder.
    .beaten = Mis tías se enterarán de esto. Las cuarenta.
    .gloat = Naturalmente. Puedes retirarte.
    .dreamweaver = El primer decreto real suprime la hora de acostarse.
    .nightmareweaver = La corona ha echado raíces.

night-rival-boo = un fantasma que teme la oscuridad
    .plan = Se crece cuando el Limbo se llena, y saca criaturas de él.
    .sleeper = En la capilla, Agnes sueña que toca el gran órgano.
    .hello = ¿B-bu? Perdón. ¿Demasiado fuerte?
    .beaten = ¿Puedes dejar la vela encendida al salir?
    .gloat = ¿He ganado? ¡Qué susto!
    .dreamweaver = De cada tubo sale un pájaro distinto.
    .nightmareweaver = Es un dúo. Y allí no hay nadie más.

night-rival-ink = de la Flota Hundida
    .plan = Convierte pececillos en monstruos mientras la marea te desgasta.
    .sleeper = En el faro, Anselm sueña que una ballena viene de visita.
    .hello = ¡Todos los brazos a cubierta! Tengo ocho.
    .beaten = Un almirante se hunde con su barco. Por suerte, vivo ahí abajo.
    .gloat = ¡Hundido! Voy a apuntarlo. Tinta no me falta.
    .dreamweaver = Cantan juntos hasta que se levanta la niebla.
    .nightmareweaver = Mar adentro, algo le devuelve la señal.

night-rival-gale = la hermana pequeña del viento del norte
    .plan = Vuela en bandada y se lleva tus Trucos de un soplo.
    .sleeper = En el molino, Liesl sueña que sube en globo.
    .hello = ¿QUÉ? ¡MÁS ALTO! ¡HACE VIENTO!
    .beaten = Uf. Me has dejado sin aire.
    .gloat = ¿ESE ERA TU SOMBRERO?
    .dreamweaver = Las nubes están calientes y saben a pan recién hecho.
    .nightmareweaver = Mira hacia arriba. No hay globo.

night-rival-umbra = quien mueve los hilos
    .plan = Hiere a tus criaturas y luego las cambia de bando.
    .sleeper = En el teatro, Paloma, la suplente, sueña con el papel principal.
    .hello = Levanta la mano izquierda. ¿Ves? Casi lo haces.
    .beaten = Eso no estaba en el guion.
    .gloat = Y… telón.
    .dreamweaver = Llueven rosas hasta que la orquesta tiene que nadar.
    .nightmareweaver = Se alza el telón. Es otra obra.

night-rival-fizz = a quien no le sobran cejas
    .plan = Hace explotar cosas, a menudo las suyas.
    .sleeper = En la escuela, la maestra Rao sueña con las vacaciones de verano.
    .hello = Es del todo seguro. Sujeta esto y cuenta hasta tres.
    .beaten = ¡Fascinante! ¿Me arde el pelo?
    .gloat = ¡Bum! Quiero decir: según lo previsto.
    .dreamweaver = Una hamaca, un mar en calma y deberes que se corrigen solos.
    .nightmareweaver = Toda la clase ha reservado la misma isla.

night-rival-aldous = el Inamovible
    .plan = Aguanta con armaduras y curas hasta que su campeón está listo.
    .sleeper = En el castillo, la vieja duquesa sueña que salta en las camas.
    .hello = No me he movido de aquí en tres siglos.
    .beaten = Me rindo. ¿Tienes un poco de aceite?
    .gloat = Tres siglos y una noche.
    .dreamweaver = En las sesenta, con una voltereta entre una y otra.
    .nightmareweaver = Algo salta también, debajo de la cama.

night-rival-twins = quienes se terminan los hechizos
    .plan = Lo hacen todo por parejas, y las fusionan.
    .sleeper = En el observatorio, Noor sueña que descubre un cometa.
    .hello = Dos contra uno… …es de lo más justo.
    .beaten = Ha sido culpa tuya. …Ha sido culpa tuya.
    .gloat = Buenas… …¡noches!
    .dreamweaver = El cometa mueve la cola y la sigue a casa.
    .nightmareweaver = Al otro lado del telescopio, un ojo parpadea.

night-rival-insomnia = quien nunca ha pegado ojo
    .plan = Tuerce una regla: hacen falta cuatro golpes directos, no tres.
    .sleeper = En la torre del reloj, Otto el campanero intenta soñar lo que sea.
    .hello = ¿Has cerrado la puerta? ¿Seguro? ¿Segurísimo?
    .beaten = Si no tengo sueño. No tengo… nada de… zzz.
    .gloat = Estupendo. Ahora repasemos todos tus errores.
    .dreamweaver = Sueña con el lado fresco de la almohada y despierta a tiempo de tocar el alba.
    .nightmareweaver = Sueña que se ha quedado dormido, salta de la cama y toca el alba.

night-rival-moth = quien roe los bordes de la mañana
    .plan = Tuerce una regla: el daño de sus criaturas se va curando.
    .sleeper = En la torre del reloj, Alba, la hija del relojero, sueña con mañana.
    .hello = ¿Qué prisa hay, lamparita? Deja que arrope esta noche para siempre.
    .beaten = Oh. Qué luz tan grande y tan bonita.
    .gloat = Chist. Cinco siglos más.
    .dreamweaver = Mañana es su cumpleaños, y el sol llega temprano.
    .nightmareweaver = Da un grito, abre las contraventanas y deja entrar la mañana.

night-rival-midnight = quien paró el reloj
    .plan = Tuerce una regla: sus criaturas devuelven el golpe.
    .sleeper = En la torre del reloj, Hester la serena sueña con el canto del gallo.
    .hello = Llegas tarde. Aunque desde ahora siempre será tarde.
    .beaten = Cielos, ¿ya es esa hora?
    .gloat = Vuelve cuando quieras. Estoy toda la noche.
    .dreamweaver = Canta tan bien que el reloj vuelve a andar.
    .nightmareweaver = El gallo es tan alto como la torre. Ella despierta a todo el pueblo, y amanece.
