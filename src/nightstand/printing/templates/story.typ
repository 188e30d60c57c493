#import "box.typ": *
#show: base.with(job.title)

#leaflet(job.samples)
#sheets((face, width, height) => {
  let draw = if face.is_back { card-back } else { picture-card }
  draw(face.picture, width, height)
})

#let heading(title) = display(size: 40pt, fill: if job.low_ink { dusk } else { lamp }, title)

#board({
  heading(job.labels.story)
  v(4mm)
  slot(job.labels.pile, hint: job.labels.timer)
  v(8mm)
  par(job.labels.expert)
  stack(dir: ltr, spacing: 14mm, slot(job.labels.dream), slot(job.labels.nightmare))
})

#board({
  heading(job.labels.score)
  v(2mm)
  for (points, label) in job.scores {
    block(width: 100%, height: 40mm, spacing: 4mm, stroke: (y: 0.8pt + line-colour), inset: (x: 6mm), grid(
      columns: (auto, 1fr, auto),
      rows: 100%,
      align: horizon,
      display(size: 54pt, points), display(size: 18pt, label), display(size: 54pt, points),
    ))
  }
  v(6mm)
  grid(
    columns: 2,
    gutter: 4.5mm,
    align: (right, left),
    ..job.bands.map(((range, title)) => (display(size: 14pt, range), text(size: 14pt, title))).flatten(),
  )
})
