game-stars = Brightest Star
box-blurb-stars = Outshine the other player.
box-about-stars = Show a star in turn. The brighter of each pair scores.
box-length-stars = 1 min
stars-shown = In the sky: { $stars }
stars-show = Show { $star }
stars-winner = { $name } wins.
