#import "box.typ": *
#show: base.with(job.title)

#let colours = (
  monster: rgb("#5a2d14"),
  dreamweaver: rgb("#5c4710"),
  human: rgb("#4d3a33"),
  shadow: rgb("#1c1830"),
  equip: rgb("#2c4258"),
  field: rgb("#1f4a2e"),
  trick: rgb("#14505a"),
  trap: rgb("#5c1b45"),
)

#let stat(label, value, colour) = box(
  radius: 2mm,
  inset: (x: 2mm, y: 1.4mm),
  fill: if job.low_ink { white } else { colour },
  stroke: 0.5pt + on-board,
  display(size: 11pt, fill: on-board, text(size: 7pt, label) + " " + str(value)),
)

#let card(face, width, height) = framed(width, height, colour: colours.at(face.kind), {
  let has-stats = face.hp != none
  let rules = for line in face.text { par(leading: 0.45em, spacing: 0.7em, line) }
  if face.flavour != "" {
    // Smaller and paler, so that nobody takes it for a rule.
    rules += par(leading: 0.45em, spacing: 0.9em, text(size: 0.85em, fill: luma(85), face.flavour))
  }
  // The same window on the picture as the whole card has on screen, in card.css.
  let art-width = if job.low_ink { 35mm } else { 58mm }
  let art-height = art-width / 1.46
  grid(
    rows: (6.5mm, art-height, 5mm, 1fr, if has-stats { 7mm } else { 0mm }),
    columns: 100%,
    align: center + horizon,
    fitted(display(fill: on-board, face.name), face.name, 13pt, 5pt),
    box(radius: 2mm, clip: true, art(face.picture, art-width, art-height, down: 38%)),
    fitted(text(weight: 700, fill: on-board, face.type_line), face.name, 7.5pt, 4pt),
    rect(
      width: 100%,
      height: 100%,
      radius: 2mm,
      inset: 1.8mm,
      fill: if job.low_ink { none } else { cream },
      stroke: if job.low_ink { 0.4pt + luma(150) } else { none },
      fitted(rules, face.name, 9pt, 5pt),
    ),
    if has-stats {
      align(bottom, stat(job.labels.atk, face.atk, rgb("#a3361f")) + h(1fr) + stat(job.labels.hp, face.hp, rgb("#1f6f4a")))
    },
  )
})

#leaflet(job.samples)
#sheets((face, width, height) => if "name" in face { card(face, width, height) } else { card-back(face.picture, width, height) })

#let hits = box(width: 63mm, height: 88mm, align(center + horizon, stack(
  spacing: 4mm,
  display(size: 16pt, job.labels.hits),
  ..range(1, 4).map(n => circle(radius: 10mm, stroke: 1.2pt + line-colour, align(center + horizon, display(size: 20pt, str(n))))),
)))

#board(sideways: true, grid(
  columns: 4,
  column-gutter: 3.5mm,
  row-gutter: 10mm,
  ..(slot(job.labels.creature, hint: job.labels.equips),) * 3, hits,
  ..(slot(job.labels.trap),) * 3, slot(job.labels.tricks),
))
// A blank back, so that the mat's two halves land on two sheets.
#bare-page[]
#board(sideways: true, grid(
  columns: 2,
  gutter: 14mm,
  grid.cell(colspan: 2, slot(job.labels.field, width: 88mm, height: 63mm, hint: job.labels.centre)),
  slot(job.labels.deck), slot(job.labels.limbo),
))
