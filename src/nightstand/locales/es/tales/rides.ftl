### Pictures of rides: two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.
### $helper never follows “a” or “de”, which would contract.

tale-boat-1 =
    { $group ->
        [feminine] Un barquito las estaba esperando.
       *[masculine] Un barquito los estaba esperando.
    }
    .more =
        { $group ->
            [feminine] Subieron, y las olas las mecieron de aquí para allá.
           *[masculine] Subieron, y las olas los mecieron de aquí para allá.
        }
tale-boat-2 = Un velero buscaba tripulación.
    .more = { $hero } se puso al timón, y el resto sopló la vela.
tale-boat-sleepy-1 =
    { $group ->
        [feminine] Un barquito las llevó hacia casa, con el agua chapoteando bajito a los lados.
       *[masculine] Un barquito los llevó hacia casa, con el agua chapoteando bajito a los lados.
    }

tale-train-1 = Llegó el tren nocturno, con una almohada en cada asiento.
    .more =
        { $group ->
            [feminine] Chucu, chucu, las llevó por las colinas.
           *[masculine] Chucu, chucu, los llevó por las colinas.
        }
tale-train-2 =
    { $group ->
        [feminine] El tren nocturno paró solo para ellas.
       *[masculine] El tren nocturno paró solo para ellos.
    }
    .more = El billete costaba un bostezo, y { $hero } invitó.
tale-train-sleepy-1 = Viajaron en el tren nocturno con las luces bajas, mientras las ruedas decían ya llegamos, ya llegamos.

tale-rocket-1 = Encontraron un cohete que no hacía nada de ruido.
    .more = Tres, dos, uno, y subieron flotando.
tale-rocket-2 = Un cohete les ofreció un atajo por detrás de las estrellas.
    .more = { $hero } fue flotando cabeza abajo todo el viaje.
tale-rocket-sleepy-1 =
    { $group ->
        [feminine] Un cohete apagó el motor y las dejó bajar despacito, como una hoja.
       *[masculine] Un cohete apagó el motor y los dejó bajar despacito, como una hoja.
    }

tale-balloons-1 = Se metieron en una cesta atada a tres globos.
    .more = Y la cesta subió, ligera como una pluma.
tale-balloons-2 = Pasaron tres globos con una cesta vacía, y se subieron.
    .more = Desde el aire, los campos parecían una colcha de retales.
tale-balloons-sleepy-1 =
    { $group ->
        [feminine] Tres globos cansados las llevaron a ras de hierba, un poco más bajo con cada suspiro.
       *[masculine] Tres globos cansados los llevaron a ras de hierba, un poco más bajo con cada suspiro.
    }

tale-kite-1 = Una cometa bajó a ofrecerles su cola.
    .more = Se agarraron bien y volaron sobre los árboles.
tale-kite-2 = Una cometa buscaba a alguien que le sujetara el hilo.
    .more = { $hero } lo agarró, y avanzaron a grandes saltos.
tale-kite-sleepy-1 =
    { $group ->
        [feminine] Una cometa las fue guiando con la última brisa, arrastrando la cola de puro sueño.
       *[masculine] Una cometa los fue guiando con la última brisa, arrastrando la cola de puro sueño.
    }

tale-sledge-1 = Se subieron a un trineo.
    .more = ¡Fiuuu! Se deslizó por la nieve blandita.
tale-sledge-2 = En lo alto de una cuesta nevada, un trineo se moría de ganas de bajar.
    .more = { $hero } se sentó delante y fue comiendo copos hasta abajo.
tale-sledge-sleepy-1 =
    { $group ->
        [feminine] Un trineo las llevó bajo una manta gruesa, y la nieve apenas susurraba.
       *[masculine] Un trineo los llevó bajo una manta gruesa, y la nieve apenas susurraba.
    }

tale-tractor-1 = Un tractor volvía del campo, ronroneando.
    .more = Se subieron, y { $hero } llevó el volante.
tale-tractor-2 =
    { $group ->
        [feminine] Un tractor las llevó por un campo lleno de baches.
       *[masculine] Un tractor los llevó por un campo lleno de baches.
    }
    .more = { $hero } se puso a cantar, y la canción salió temblona.
tale-tractor-sleepy-1 = Se tumbaron en la paja, detrás de un tractor lento, a ver pasar las estrellas.

tale-umbrella-1 = Le dieron la vuelta a un paraguas, y resultó una barca estupenda.
    .more = Plic, ploc, cantaba la lluvia.
tale-umbrella-2 = Pasó flotando un paraguas boca arriba, y se subieron.
    .more = Cruzaron dando vueltas el charco más grande del mundo.
tale-umbrella-sleepy-1 = Se dejaron llevar en un paraguas, mientras la lluvia se quedaba en una gota, y otra, y otra.

tale-cloud-1 = Pasó una nube con una cama encima.
    .more =
        { $group ->
            [feminine] Treparon a ella, y la nube las llevó suavemente.
           *[masculine] Treparon a ella, y la nube los llevó suavemente.
        }
tale-cloud-2 = Llegó una cama sobre una nube, y nadie dijo que no se pudiera saltar.
    .more = Así que fueron botando dos kilómetros.
tale-cloud-sleepy-1 = Se hundieron en una cama sobre una nube, y dejaron que ella hiciera el camino.

tale-bus-1 = Por la carretera llegó el autobús nocturno, con todas las ventanas encendidas.
    .more = A { $hero } le tocó pulsar el timbre.
tale-bus-2 = Tomaron un autobús donde todos los pasajeros iban en bata.
    .more = El conductor anunciaba las paradas, calle Zapatilla y plaza de la Almohada.
tale-bus-sleepy-1 = El último autobús iba ronroneando, y las cabezas se apoyaban en el cristal.

tale-bicycle-1 = Apoyada en una cerca había una bicicleta con una cesta de flores.
    .more = { $hero } pedaleó, y { $friend } viajó entre las margaritas.
tale-bicycle-2 =
    { $group ->
        [feminine] Una bicicleta tocó el timbre ella sola y se ofreció a llevarlas.
       *[masculine] Una bicicleta tocó el timbre ella sola y se ofreció a llevarlos.
    }
    .more = Fue dejando pétalos por toda la cuesta.
tale-bicycle-sleepy-1 =
    { $group ->
        [feminine] Una bicicleta las bajó sin pedalear, con un tiquitiqui cada vez más lento.
       *[masculine] Una bicicleta los bajó sin pedalear, con un tiquitiqui cada vez más lento.
    }

tale-plane-1 = Una avioneta aterrizó a su lado y abrió la puerta.
    .more = { $hero } sacó la pata por la ventanilla y probó una nube.
tale-plane-2 = Hicieron girar la hélice de una avioneta, y despegaron.
    .more = { $hero } dibujó un gran rizo en el cielo.
tale-plane-sleepy-1 =
    { $group ->
        [feminine] Una avioneta las llevó planeando por encima de los tejados dormidos.
       *[masculine] Una avioneta los llevó planeando por encima de los tejados dormidos.
    }

tale-scooter-1 = Encontraron un patinete con un globo atado.
    .more = { $hero } tomó impulso, y el resto se agarró detrás.
tale-scooter-2 = Un globo había sacado a pasear a su patinete.
    .more =
        { $group ->
            [feminine] Las dejó subir, y tiraba hacia arriba en cada bache.
           *[masculine] Los dejó subir, y tiraba hacia arriba en cada bache.
        }
tale-scooter-sleepy-1 =
    { $group ->
        [feminine] Con un solo impulso, un patinete las llevó muy lejos, con su globo cabeceando detrás.
       *[masculine] Con un solo impulso, un patinete los llevó muy lejos, con su globo cabeceando detrás.
    }

tale-wagon-1 = En un carrito rojo, un peluche se apartó para hacerles sitio.
    .more = Tiraron por turnos, todos menos el peluche.
tale-wagon-2 = Un carrito rojo se había atascado, con un peluche a bordo.
    .more = { $hero } le dio un empujón y se subió en marcha.
tale-wagon-sleepy-1 = Se acurrucaron junto a un peluche, en un carrito rojo que rodaba despacito.
