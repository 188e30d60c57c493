// Finds the characters that no font has. Typst draws those with the first font's box, and the
// gauge is 100 em tall, so it cannot be taken for a real glyph.
#let job = json(bytes(sys.inputs.job))
#set text(font: ("Missing Gauge", ..job.fonts), size: 1pt)

#context {
  let found = 0
  for character in job.characters {
    let size = measure(character)
    if size.width > 0pt and size.height > 50pt {
      [#metadata(character) <missing>]
      found += 1
      if found == job.most { break }
    }
  }
}
