// What every template shares. Strings from `job` are only ever shown, never evaluated.
#let job = json(bytes(sys.inputs.job))
#let paper = (width: job.paper.width * 1mm, height: job.paper.height * 1mm)

#let night = rgb("#1b1747")
#let dusk = rgb("#4b3591")
#let lamp = rgb("#ffcf7a")
#let cream = rgb("#fff8ea")
#let ink = rgb("#262040")

#let base(title, body) = {
  set document(title: title, date: none)
  set text(font: job.fonts.text, lang: job.language, fill: ink, size: 11pt)
  // A very long word may break anywhere rather than run off its card.
  show regex("\S{24,}"): word => word.text.clusters().map(box).join()
  body
}

#let display(body, ..style) = text(font: job.fonts.display, weight: 600, ..style, body)

#let picture(name, ..size) = image(read(name, encoding: none), ..size)

// Shrinks `body` until it fits. If it never does, it is clipped and `name` is reported.
#let fitted(body, name, largest, smallest) = layout(room => {
  let fits(size) = measure(block(width: room.width, text(size: size, body))).height <= room.height
  let size = largest
  while size > smallest and not fits(size) { size = calc.max(smallest, size * 0.93) }
  if fits(size) {
    text(size: size, body)
  } else {
    [#metadata(name) <cut-short>]
    block(height: room.height, clip: true, align(top, text(size: size, body)))
  }
})

#let starry-sky(width, height) = {
  place(top + left, rect(width: width, height: height, fill: gradient.linear(night, dusk, angle: 90deg)))
  // Steps of two irrational fractions scatter the stars evenly, with no visible grid.
  for n in range(1, 90) {
    place(
      top + left,
      dx: width * calc.fract(n * 0.7548776662 + calc.sin(n * n) * 0.04 + 1),
      dy: height * calc.fract(n * 0.5698402910 + calc.cos(n * n) * 0.04 + 1),
      circle(radius: (0.15 + 0.1 * calc.rem(n, 4)) * 1mm, fill: cream.transparentize(45%)),
    )
  }
}
