game-stars = La más brillante
box-blurb-stars = Brilla más que tu rival.
box-about-stars = Mostrad una estrella por turnos. La más brillante de las dos puntúa.
box-length-stars = 1 min
stars-shown = En el cielo: { $stars }
stars-show = Mostrar { $star }
stars-winner = Gana { $name }.
