// The campaign map. `sheet` is made by picture.py; a point of the page is a unit of its drawing.
#import "board.typ": board, brass, drawn, ink, muted, paper
#let sheet = json(bytes(sys.inputs.sheet))
// The title and the key grow with the page, so they read alike on any map.
#let u = sheet.page * 1pt / 900

#set page(width: 900 * u, height: auto, margin: 0pt, fill: paper)
#set text(font: "Libertinus Serif", fill: ink, size: 17 * u, lang: sheet.language)
#set block(spacing: 0pt)
#set par(leading: 0.35em)

#let entry(icon, size, body) = grid(
  columns: (size, 1fr), column-gutter: 8 * u, align: horizon, drawn(icon, width: size), body,
)

#block(width: 100%, fill: ink, inset: (x: 33 * u, y: 24 * u), stroke: (bottom: 5 * u + brass), grid(
  columns: (2fr, 1fr),
  column-gutter: 20 * u,
  align: (left + horizon, right + horizon),
  text(if sheet.title.clusters().len() > 28 { 27 * u } else { 40 * u }, paper, weight: "bold", sheet.title),
  stack(spacing: 9 * u, text(24 * u, brass, weight: "bold", sheet.when), text(20 * u, paper, sheet.whose)),
))

#let (width, height) = sheet.size.map(side => side * 1pt)
#block(width: 100%, inset: (y: 28 * u), align(center, box(width: width, height: height, board(sheet))))

#block(width: 100%, fill: rgb("#f0e7cd"), inset: (x: 33 * u, y: 20 * u), {
  let across = if sheet.factions.len() in (3, 5, 6) { 3 } else { 4 }
  grid(columns: (1fr,) * across, gutter: 12 * u, ..sheet.factions.map(faction => entry(
    faction.icon, 36 * u,
    stack(spacing: 6 * u, text(23 * u, weight: "bold", faction.name), text(18 * u, muted, faction.detail)),
  )))
  if sheet.factions != () and sheet.signs != () {
    block(inset: (y: 14 * u), line(length: 100%, stroke: u + brass))
  }
  grid(columns: (1fr,) * 4, gutter: 7 * u, ..sheet.signs.map(sign => entry(
    sign.icon, 32 * u, text(19 * u, sign.name),
  )))
})
