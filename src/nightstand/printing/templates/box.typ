// The pages that every print-and-play box has.
#import "common.typ": *

#let mm(length) = length * 1mm
#let line-colour = if job.low_ink { luma(120) } else { lamp }
#let on-board = if job.low_ink { ink } else { cream }

// With low ink, a white veil thins every picture.
// `down` is the share of a tall picture's excess that is cut from its top, as in CSS's object-position.
#let art(name, width, height, fit: "cover", down: 50%) = box(width: width, height: height, clip: true, {
  if down == 50% {
    picture(name, width: width, height: height, fit: fit)
  } else {
    context {
      let tall = calc.max(height, measure(picture(name, width: width)).height)
      let whole = box(width: width, height: tall, picture(name, width: width, height: tall, fit: fit))
      place(top + left, dy: (height - tall) * down, whole)
    }
  }
  if job.low_ink { place(top + left, rect(width: width, height: height, fill: white.transparentize(50%))) }
})

#let sections(all) = for section in all {
  block(breakable: false, below: 1.3em, {
    block(below: 0.8em, display(size: 1.3em, fill: dusk, section.heading))
    list(marker: text(fill: dusk, "•"), spacing: 0.75em, ..section.lines)
  })
}

#let leaflet(pictures) = {
  set page(width: paper.width, height: paper.height, margin: 16mm, footer: text(size: 7pt, job.credit), footer-descent: 10%)
  page({
    grid(
      columns: (1fr, auto),
      align: horizon,
      display(size: 28pt, fill: night, job.title),
      stack(dir: ltr, spacing: 2mm, ..pictures.map(name => box(radius: 2mm, clip: true, art(name, 22mm, 26mm, fit: "contain")))),
    )
    block(height: 1fr, below: 4mm, fitted(sections(job.rules), job.title, 12.5pt, 7pt))
  })
  page({
    sections(job.making)
    v(6mm)
    box(width: 100mm, height: 4mm, stroke: (bottom: 0.6pt, x: 0.6pt))
    par(job.ruler)
  })
}

#let cut-marks(pieces) = {
  let xs = pieces.map(piece => (piece.x, piece.x + piece.width)).flatten().dedup()
  let ys = pieces.map(piece => (piece.y, piece.y + piece.height)).flatten().dedup()
  let mark(x, y, angle) = place(dx: mm(x), dy: mm(y), line(length: 4mm, angle: angle, stroke: 0.3pt))
  for x in xs {
    mark(x, calc.min(..ys) - 0.7, -90deg)
    mark(x, calc.max(..ys) + 0.7, 90deg)
  }
  for y in ys {
    mark(calc.min(..xs) - 0.7, y, 180deg)
    mark(calc.max(..xs) + 0.7, y, 0deg)
  }
}

#let bare-page(body) = page(width: paper.width, height: paper.height, margin: 0mm, body)

#let sheets(draw) = for sheet in job.sheets {
  bare-page({
    for piece in sheet.pieces {
      let (width, height) = (mm(piece.width), mm(piece.height))
      let face = box(width: width, height: height, draw(piece.face, width, height))
      place(dx: mm(piece.x), dy: mm(piece.y), if piece.upside_down { rotate(180deg, face) } else { face })
    }
    if sheet.cut_marks { cut-marks(sheet.pieces) }
  })
}

// The dark edge hides a cut, or a back, that is a millimetre out.
#let framed(width, height, body, colour: night) = rect(
  width: width,
  height: height,
  inset: 2.5mm,
  fill: if job.low_ink { white } else { colour },
  stroke: if job.low_ink { 0.2pt + luma(170) } else { none },
  body,
)

#let picture-card(name, width, height) = framed(
  width, height, box(radius: 2.5mm, clip: true, art(name, width - 5mm, height - 5mm)),
)

#let card-back(name, width, height) = if job.low_ink {
  align(center + horizon, box(radius: 12mm, clip: true, art(name, 24mm, 24mm)))
} else {
  picture-card(name, width, height)
}

#let slot(label, width: 63mm, height: 88mm, hint: "") = rect(
  width: width,
  height: height,
  radius: 3mm,
  stroke: (paint: line-colour, thickness: 1.2pt, dash: "dashed"),
  align(center + horizon, {
    display(size: 16pt, label)
    if hint != "" { par(text(size: 9pt, hint)) }
  }),
)

// A whole sheet to play on. `sideways` turns it, so that every page stays upright in the printer.
#let board(body, sideways: false) = bare-page({
  let (width, height) = (paper.width - 12mm, paper.height - 12mm)
  if sideways { (width, height) = (height, width) }
  let face = box(width: width, height: height, radius: 6mm, clip: true, {
    if not job.low_ink { starry-sky(width, height) }
    set text(fill: on-board)
    align(center + horizon, body)
  })
  place(center + horizon, if sideways { rotate(90deg, reflow: true, face) } else { face })
})
