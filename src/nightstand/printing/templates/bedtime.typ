#import "box.typ": *
#show: base.with(job.title)

#leaflet(job.samples)
#sheets((face, width, height) => if "outline" in face {
  art(face.picture, width, height)
  place(top + left, picture(face.outline, width: width, height: height))
} else {
  framed(width, height, align(center + horizon, {
    art(face.picture, 52mm, 69mm, fit: "contain")
    block(above: 1mm, display(size: 15pt, fill: on-board, face.name))
  }))
})
