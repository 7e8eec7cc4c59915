// The hexes and all that is on them. A point is a unit of the drawing.
#let (ink, paper, brass, muted) = ("#2b2419", "#fbf6e7", "#d2b063", "#6f644d").map(rgb)

#let drawn(source, ..size) = image(bytes(source), format: "svg", ..size)
#let at(x, y, body, width: 90) = place(
  top + left,
  dx: (x - width / 2) * 1pt,
  dy: (y - 60) * 1pt,
  box(width: width * 1pt, height: 120pt, align(center + horizon, body)),
)
#let figures(size, fill, body) = text(font: "DejaVu Sans Mono", size: size, fill: fill, body)
// No word is broken: the plate widens for the longest, and is then shrunk into its cell.
#let place-name((name, x, top: y, zoom, cell)) = context {
  let (width, height) = cell.map(side => side * 1pt)
  let lettered(words) = text(if name.clusters().len() > 11 { 10.5pt } else { 12.5pt }, weight: "bold", words)
  let widths = name.split().map(word => measure(lettered(word)).width)
  let plate(words) = box(
    fill: paper.transparentize(8%), stroke: 0.6pt + muted, radius: 3pt, inset: 2.5pt,
    { set par(leading: 0.25em); align(center, lettered(words)) },
  )
  let size = measure(plate(name), width: calc.max(81pt, ..widths) + 5.1pt)
  let times = calc.min(zoom, width / size.width, height / size.height)
  place(top + left, dx: x * 1pt - size.width * times / 2, dy: y * 1pt, scale(
    times * 100%, origin: top + left, box(width: size.width + 0.1pt, plate(name)),
  ))
}

// `frame` is the part of the drawing that the two layers hold.
#let board(sheet) = {
  let (x, y, width, height) = sheet.frame.map(length => length * 1pt)
  let layer(source) = place(top + left, dx: x, dy: y, box(
    width: width, height: height, drawn(source, width: 100%),
  ))
  layer(sheet.land)
  for (x, y, hex) in sheet.numbers {
    at(x, y, figures(sheet.number_size * 1pt, ink.transparentize(30%), hex))
  }
  for (x, y, number) in sheet.rulers { at(x, y, figures(36pt, muted, number)) }
  for each in sheet.places { place-name(each) }
  layer(sheet.armies)
  for (x, y, hex) in sheet.bold_numbers {
    at(x, y, strong(figures(sheet.number_size * 1pt, ink, hex)))
  }
  for (x, y, scale, units) in sheet.counts {
    at(x + 13 * scale, y + 12 * scale, box(
      fill: ink, stroke: 1pt + paper, radius: 7pt, inset: (x: 3.5pt * scale, y: 2.8pt * scale),
      strong(figures(10.5pt * scale, paper, units)),
    ))
  }
}
