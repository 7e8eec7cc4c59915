// A Mech Battalion armlist on A4. Every word and number comes from armlist.py.

#import "paper.typ": *

#let sheet = json(bytes(sys.inputs.sheet))
#let words = sheet.words
#show: paper.with(title: sheet.title, language: sheet.language, footer: words.credit)

#let card-head(card) = grid(
  columns: (7mm, 1fr, auto),
  column-gutter: 2.5mm,
  align: horizon,
  box(width: 7mm, height: 7mm, fill: ink, radius: 0.8mm, align(
    center + horizon,
    mono(11pt, fill: white, weight: "bold", str(card.number)),
  )),
  if sheet.blank { write-here } else { name(card.name, 13pt) },
  align(right, stack(spacing: 1.2mm, caption(words.points), mono(8pt, card.points))),
)

#let stats(card) = grid(
  columns: (1fr,) * card.stats.len(),
  column-gutter: 1.5mm,
  ..card.stats.map(stat => block(
    width: 100%,
    inset: (y: 2mm),
    radius: 0.8mm,
    fill: if not sheet.blank { wash },
    stroke: if sheet.blank { hairline },
    align(center, stack(
      spacing: 1.4mm,
      mono(6.5pt, weight: "bold", stat.label),
      box(height: 4.4mm, mono(16pt, weight: "bold", stat.value)),
      mono(6.5pt, fill: faint, stat.sum),
    )),
  )),
)

#let weapon(card) = block(height: 6.4mm, align(horizon, if sheet.blank {
  sheet.weapons.map(each => [#box(baseline: 0.6mm, square(3.2mm)) *#each.name*]).join(h(1fr))
} else [
  *#card.weapon.name.* #card.weapon.rule
]))

#let hp-boxes(card) = grid(
  columns: (7mm, 1fr),
  pad(top: 1.6mm, mono(7pt, weight: "bold", "HP")),
  {
    let side = if card.boxes > 22 { 3mm } else { 5.2mm }
    set par(leading: 1.1mm)
    ((square(side),) * card.boxes).join(h(1.2mm, weak: true))
    mono(8pt, card.more_boxes)
  },
)

#let needs(card) = table(
  columns: (auto,) + (1fr,) * card.needs.len(),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  inset: (x, _) => (x: if x == 0 { 0.9mm } else { 0mm }, y: 1.7mm),
  stroke: hairline,
  fill: (_, y) => if y == 0 { wash },
  caption(words.arm), ..card.needs.map(need => mono(6.5pt, weight: "bold", need.arm)),
  caption(words.lead), ..card.needs.map(need => mono(8pt, weight: "bold", need.lead)),
  caption(words.chance), ..card.needs.map(need => mono(6.5pt, fill: faint, need.chance)),
)

#let mech(card) = grid.cell(stroke: 0.8pt + ink, stack(
  spacing: 2.8mm,
  card-head(card),
  stats(card),
  weapon(card),
  hp-boxes(card),
  needs(card),
))

// The summary fills what the cards leave of their last row.
#let summary = grid.cell(colspan: 2 - calc.rem(sheet.cards.len(), 2), fill: wash, {
  set text(8.8pt)
  set par(leading: 0.4em, spacing: 0.62em)
  block(below: 2mm, mono(8pt, weight: "bold", upper(words.summary)))
  for rule in sheet.rules { par[*#rule.name.* #rule.text] }
  if sheet.blank { par(emph(sheet.formula)) }
})

#let ruler-edge(edge) = grid(
  columns: (edge.mm * 1mm,) * edge.steps.len(),
  rows: 9mm,
  align: horizon,
  inset: (x: 2mm),
  stroke: 0.7pt + ink,
  fill: (x, _) => if calc.even(x) { wash },
  ..edge.steps.map(step => {
    mono(6.5pt, fill: faint, edge.label)
    h(1fr)
    mono(10pt, weight: "bold", str(step))
  }),
)

#let ruler = block(breakable: false, grid(
  columns: (auto, 1fr),
  column-gutter: 4mm,
  align: horizon,
  stack(..sheet.ruler.map(ruler-edge)),
  text(7.5pt, fill: faint, words.ruler),
))

#title-row(
  words.heading,
  if sheet.blank { write-here } else { name(sheet.title, 20pt) },
  mono(8pt, sheet.subtitle),
)
#v(3.5mm)
#if sheet.faults.len() > 0 {
  block(width: 100%, inset: 2.5mm, stroke: 1.2pt + ink)[*#words.illegal* #sheet.faults.join(" ")]
  v(3mm)
}
#{
  set grid.cell(breakable: false)
  grid(columns: (1fr, 1fr), gutter: 4mm, inset: 3mm, ..sheet.cards.map(mech), summary)
}
#v(5mm, weak: true)
#ruler
