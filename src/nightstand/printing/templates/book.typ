#import "common.typ": *
#show: base.with(job.title)

// On its side, so that picture and words face each other as in an open book.
#let (width, height) = (paper.height, paper.width)
#set page(width: width, height: height, margin: 18mm)

#let figures(size) = {
  let middle = (job.cover.len() - 1) / 2
  let drawn = job.cover.enumerate().map(((n, layers)) => {
    if job.fanned {
      let card = box(radius: 3mm, clip: true, stroke: 1.2mm + cream, picture(layers.first(), width: size * 0.72, height: size, fit: "cover"))
      move(dy: calc.pow(n - middle, 2) * 2.6mm, rotate((n - middle) * 7deg, card))
    } else {
      box(width: size * 0.8, height: size, for layer in layers {
        place(center + horizon, picture(layer, width: 100%, height: 100%, fit: "contain"))
      })
    }
  })
  stack(dir: ltr, spacing: if job.fanned { -5mm } else { 0mm }, ..drawn)
}

#let night-page(body) = page(background: starry-sky(width, height), {
  set text(fill: cream)
  align(center + horizon, body)
})

#night-page({
  block(height: 42mm, align(bottom, fitted(display(fill: lamp, job.title), job.title, 46pt, 14pt)))
  v(8mm)
  figures(if job.cover.len() > 4 { 62mm } else { 72mm })
  v(14mm)
  block(height: 22mm, align(top, fitted(job.subtitle, job.title, 18pt, 9pt)))
})

#let ruled-lines = for _ in range(5) {
  v(8mm)
  line(length: 100%, stroke: (paint: dusk.lighten(60%), thickness: 0.6pt, dash: "dotted"))
}

#for (n, leaf) in job.pages.enumerate() {
  let art = layout(room => {
    let natural = measure(picture(leaf.picture, height: 10mm))
    let tall = natural.height / natural.width > room.height / room.width
    let size = if tall { (height: room.height) } else { (width: room.width) }
    align(center + horizon, box(radius: 6mm, clip: true, picture(leaf.picture, ..size)))
  })
  let told = {
    if leaf.heading != "" { par(display(size: 1.1em, fill: dusk, leaf.heading)) }
    if leaf.text != "" { par(leading: 0.75em, leaf.text) } else { ruled-lines }
    if leaf.teller != "" { par(text(size: 0.68em, weight: 700, fill: rgb("#9a5410"), leaf.teller)) }
  }
  let halves = (art, align(horizon, fitted(told, str(n + 1), 22pt, 9pt)))
  page(
    fill: cream,
    header: align(center, display(fill: dusk, size: 13pt, leaf.chapter)),
    footer: align(center, display(fill: dusk, str(n + 1))),
    grid(columns: (1fr, 1fr), rows: 100%, align: horizon, gutter: 12mm, ..if calc.even(n) { halves } else { halves.rev() }),
  )
}

#night-page({
  display(size: 46pt, fill: lamp, job.the_end)
  block(width: 70%, height: 60mm, above: 14mm, align(top, fitted(job.ending, job.the_end, 20pt, 9pt)))
  place(bottom + center, text(size: 8pt, job.credit))
})
