// What every page of a print has: its size, and a line with the credit and the page's number.
#import "common.typ": *

#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let page-margin = (x: 14mm, top: 12mm, bottom: 16mm)
#let text-width = paper-width - 2 * page-margin.x
#let text-height = paper-height - page-margin.top - page-margin.bottom
#let bleed = data.bleed * 1mm

#let draft = if data.draft != "" {
  text(accent, weight: 600, { inline(glyph("alert", 1.1em, accent)); " " + own(data.words.Draft + ". " + data.draft) })
}

#let running-line(width, extra: none) = text(7.5pt, steel, grid(
  columns: (1fr, auto, auto, auto), column-gutter: 4mm, align: horizon,
  squeezed(own(data.credit), width * if extra == none { 0.45 } else { 0.2 }), draft, extra,
  if not data.is_one_picture { context text(weight: 700, str(here().page() + data.first_page - 1)) },
))

#let printed(body) = {
  set document(title: data.title, date: none)
  show: house-style
  show heading: it => it.body
  set page(width: paper-width, height: paper-height, margin: page-margin, footer: running-line(text-width))
  body
}

#let ruler = {
  box(width: 50mm, height: 1.4mm, stroke: (top: none, rest: 0.5pt + steel))
  h(2mm)
  own(data.words.at("Print at 100%. This bar is 50 mm long."))
}

// The footer is printed along the side, since cards leave no room at the bottom of a Letter page.
#let side-line(is-back) = {
  let length = paper-height - 30mm
  let extra = if is-back { own(data.words.at("Back. Print on both sides, and turn on the long edge.")) } else { ruler }
  place(horizon + left, dx: 4.6mm, rotate(-90deg, reflow: true, box(width: length, running-line(length, extra: extra))))
}

#let cutting-page(is-back, body) = page(margin: 0pt, footer: none, side-line(is-back) + body)

#let cut-marks(xs, ys, length) = {
  let mark(x, y, angle) = place(top + left, line(start: (x, y), length: length, angle: angle, stroke: 0.3pt + ink))
  let gap = bleed + 0.6mm
  for x in xs { mark(x, calc.min(..ys) - gap, -90deg); mark(x, calc.max(..ys) + gap, 90deg) }
  for y in ys { mark(calc.min(..xs) - gap, y, 180deg); mark(calc.max(..xs) + gap, y, 0deg) }
}
