// What every printed sheet shares: the page, the type, and a title of any length.

#let ink = rgb("#1c2128")
#let faint = rgb("#626b76")
#let hairline = 0.4pt + rgb("#a9b0b9")
#let wash = rgb("#eef0f3")

#let mono(size, body, ..style) = text(font: "DejaVu Sans Mono", size: size, ..style, body)
#let caption(body) = mono(6pt, fill: faint, upper(body))

#let square(side) = box(width: side, height: side, stroke: 0.7pt + ink, radius: 0.5mm)
#let write-here = box(width: 100%, height: 5mm, stroke: (bottom: hairline))

// A word wider than its room is broken.
#let wrapped(words, width) = {
  show regex("\S{8,}"): word => context {
    if measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  words
}

// What a player called something. A long name is set smaller.
#let name(words, size) = layout(room => {
  set text(weight: "bold", size: size, hyphenate: false)
  set text(size: size * 0.68) if measure(words).width > room.width
  set par(leading: 0.35em)
  wrapped(words, room.width)
})

#let title-row(heading, title, corner) = grid(
  columns: (1fr, auto),
  column-gutter: 6mm,
  align: bottom,
  stack(spacing: 2.2mm, caption(heading), title),
  corner,
)

#let paper(title: "", language: "en", footer: "", body) = {
  set document(title: title)
  set text(font: "Libertinus Serif", size: 9pt, fill: ink, lang: language)
  set par(leading: 0.45em, spacing: 0.7em)
  set block(spacing: 0pt)
  set page(
    paper: "a4",
    margin: (x: 12mm, top: 11mm, bottom: 14mm),
    footer: context text(7.5pt, fill: faint, {
      footer
      h(1fr)
      if counter(page).final().first() > 1 { counter(page).display("1 / 1", both: true) }
    }),
  )
  body
}
