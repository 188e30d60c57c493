### Pictures of rides: two lively tellings, and one for the way home.
### Stored books name these ids: mend the words freely, but never remove or reuse an id.

tale-boat-1 = A little boat was waiting for them.
    .more = They climbed in, and the waves rocked them to and fro.
tale-boat-2 = A sailing boat was looking for a crew.
    .more = { $hero } was captain, and everyone else blew on the sail.
tale-boat-sleepy-1 = A little boat took them homeward, with the water lapping softly at its sides.

tale-train-1 = Along came the night train, with pillows on every seat.
    .more = Chuff, chuff, it carried them over the hills.
tale-train-2 = The night train stopped, just for them.
    .more = A ticket cost one yawn, and { $hero } paid for everybody.
tale-train-sleepy-1 = They rode the night train with the lamps turned low, while the wheels said nearly there, nearly there.

tale-rocket-1 = They found a rocket, a very quiet one.
    .more = Three, two, one, and up they floated.
tale-rocket-2 = A rocket offered them a short cut, round the back of the stars.
    .more = { $hero } floated upside down the whole way.
tale-rocket-sleepy-1 = A rocket switched off its engine and let them drift down, as slowly as a leaf.

tale-balloons-1 = They stepped into a basket tied to three balloons.
    .more = Up it drifted, as light as a feather.
tale-balloons-2 = Three balloons came by, carrying an empty basket.
    .more = From up in the air, the fields looked like a patchwork quilt.
tale-balloons-sleepy-1 = Three tired balloons carried them low over the grass, sinking a little with every sigh.

tale-kite-1 = A kite dipped down and offered them its tail.
    .more = They held on, and sailed over the treetops.
tale-kite-2 = A kite wanted someone to hold its string.
    .more = { $hero } took it, and they were all towed along in great big bounces.
tale-kite-sleepy-1 = A kite led the way on the last of the breeze, trailing its sleepy tail.

tale-sledge-1 = They all piled onto a sledge.
    .more = Swish, it slid down the soft, soft snow.
tale-sledge-2 = At the top of a snowy slope, a sledge was itching to go.
    .more = { $hero } sat in front, and caught snowflakes all the way down.
tale-sledge-sleepy-1 = A sledge slid them along under a thick rug, with only a whisper from the snow.

tale-tractor-1 = A tractor was rumbling home from the fields.
    .more = They hopped on, and { $hero } got to steer.
tale-tractor-2 = A tractor gave them a lift across a bumpy field.
    .more = { $hero } sang a song, and it came out all wobbly.
tale-tractor-sleepy-1 = They lay in the straw behind a slow tractor, and watched the stars go by.

tale-umbrella-1 = They turned an umbrella upside down, and it made a fine boat.
    .more = Plip, plop, sang the rain.
tale-umbrella-2 = An umbrella came floating by, the wrong way up, so they got in.
    .more = It twirled them across the biggest puddle in the world.
tale-umbrella-sleepy-1 = They drifted along in an umbrella, while the rain slowed to a drip, and a drip, and a drip.

tale-cloud-1 = A cloud came by with a bed on top.
    .more = They clambered up, and it carried them gently along.
tale-cloud-2 = A bed sailed up on a cloud, and nobody said not to jump on it.
    .more = So they bounced for a mile and a half.
tale-cloud-sleepy-1 = They sank into a bed on a cloud, and let it do the walking.

tale-bus-1 = Down the lane came the night bus, with all its windows glowing.
    .more = { $hero } got to ring the bell.
tale-bus-2 = They caught a bus where all the passengers wore dressing gowns.
    .more = The driver called out the stops, Slipper Street and Pillow Park.
tale-bus-sleepy-1 = The last bus hummed along, and their heads grew heavy against the window.

tale-bicycle-1 = Against a gate leaned a bicycle, with a basket of flowers.
    .more = { $hero } pedalled, and { $friend } rode among the daisies.
tale-bicycle-2 = A bicycle rang its own bell and offered them a ride.
    .more = It left a trail of petals all down the hill.
tale-bicycle-sleepy-1 = A bicycle rolled them gently downhill, ticking slower and slower.

tale-plane-1 = A little plane landed beside them and opened its door.
    .more = { $hero } reached out of the window and tasted a cloud.
tale-plane-2 = They spun the propeller of a little plane, and up they went.
    .more = { $hero } drew a big curly loop on the sky.
tale-plane-sleepy-1 = A little plane glided with them through the clouds, over all the sleeping roofs.

tale-scooter-1 = They found a scooter with a balloon tied on.
    .more = { $hero } pushed off, and everyone hung on behind.
tale-scooter-2 = A balloon was taking its scooter for a walk.
    .more = It let them ride, and lifted them over the bumps.
tale-scooter-sleepy-1 = One push on a scooter took them a long, smooth way, with its balloon nodding behind.

tale-wagon-1 = A teddy in a red wagon moved up to make room for them.
    .more = They took turns at pulling, all except the teddy.
tale-wagon-2 = A little red wagon was stuck, with a teddy on board.
    .more = { $hero } gave it a shove, and hopped in as it rolled away.
tale-wagon-sleepy-1 = They curled up beside a teddy in a red wagon, and trundled slowly on.
