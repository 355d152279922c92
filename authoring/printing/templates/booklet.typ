// Everything that `doomkit print` makes: a cover, sheets, then pages to cut up.
#import "common.typ": *
#import "card.typ": arrange, draw-card
#import "sheet.typ": blocks, breaking-long-words, cover, mission-sheet, section-heading

#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let margin = (x: 14mm, top: 12mm, bottom: 16mm)

#set document(title: data.title, date: none)
#show: house-style
#show heading: it => it.body
#set page(width: paper-width, height: paper-height, margin: margin)

#let draft = if data.draft != "" {
  text(accent, weight: 600, { inline(glyph("alert", 1.1em, accent)); [ #data.words.Draft. #data.draft] })
}

#let running-line(width, extra: none) = text(7.5pt, steel, grid(
  columns: (1fr, auto, auto, auto), column-gutter: 4mm, align: horizon,
  squeezed(data.credit, width * if extra == none { 0.45 } else { 0.2 }), draft, extra,
  if not data.is_one_picture { context text(weight: 700, counter(page).display()) },
))

#let ruler = {
  box(width: 50mm, height: 1.4mm, stroke: (top: none, rest: 0.5pt + steel))
  h(2mm)
  data.words.at("Print at 100%. This bar is 50 mm long.")
}

// The footer is printed along the side, since cards leave no room at the bottom of a Letter page.
#let cutting-page(title, body) = page(margin: 0pt, footer: none, {
  if title != none { place(hide(heading(title))) }
  let length = paper-height - 30mm
  place(horizon + left, dx: 5mm, rotate(-90deg, reflow: true, box(width: length, running-line(length, extra: ruler))))
  body
})

#let cut-marks(xs, ys, length) = {
  let mark(x, y, angle) = place(top + left, line(start: (x, y), length: length, angle: angle, stroke: 0.3pt + ink))
  for x in xs { mark(x, ys.first() - 0.7mm, -90deg); mark(x, ys.last() + 0.7mm, 90deg) }
  for y in ys { mark(xs.first() - 0.7mm, y, 180deg); mark(xs.last() + 0.7mm, y, 0deg) }
}

#let card-pages(deck, title) = {
  let (width, height) = deck.cards.first().millimetres.map(side => side * 1mm)
  let (x, y) = ((paper-width - deck.across * width) / 2, (paper-height - deck.down * height) / 2)
  let faces = deck.cards.map(card => (context draw-card(card, arrange(card)),) * card.face.copies).join()
  for (number, some) in faces.chunks(deck.across * deck.down).enumerate() {
    let rows = some.chunks(deck.across)
    cutting-page(if number == 0 { title }, {
      cut-marks(range(rows.first().len() + 1).map(at => x + at * width), range(rows.len() + 1).map(at => y + at * height), 4mm)
      for (down, row) in rows.enumerate() {
        for (across, face) in row.enumerate() {
          place(top + left, dx: x + across * width, dy: y + down * height, block(width: width, height: height, stroke: 0.15pt + rule, face))
        }
      }
    })
  }
}

// Such a card is printed with tiny type, so its text is given again at a size that can be read.
#let overflowing-cards = context {
  let cards = data.decks.map(deck => deck.cards).join(default: ()).filter(card => arrange(card).overflows != ())
  if cards == () { return }
  pagebreak(weak: true)
  section-heading(data.words.at("Too long for its card"), "alert")
  breaking-long-words(for card in cards {
    block(above: 5mm, sticky: true, text(12pt, weight: 800, card.face.name) + h(3mm) + text(steel, card.face.footer))
    blocks(card.face.body)
  })
}

#let cutout(item, with-marks) = {
  let (width, height) = (item.width * 1mm, item.height * 1mm)
  let body = drawing(item.drawing, width)
  if item.is_turned {
    body = rotate(90deg, reflow: true, body)
    (width, height) = (height, width)
  }
  let (x, y) = ((data.margins.first() + item.x) * 1mm, (data.margins.last() + item.y) * 1mm)
  place(top + left, dx: x, dy: y, body)
  if with-marks {
    cut-marks((x, x + width), (y, y + height), 2.2mm)
    place(top + left, dx: x + 1.5mm, dy: y - 2.8mm, squeezed(text(6.5pt, steel, item.caption), width - 3mm))
  }
}

#let cutout-pages(pages, title, with-marks) = for (number, items) in pages.enumerate() {
  cutting-page(if number == 0 { title }, for item in items { cutout(item, with-marks) })
}

#let text-width = paper-width - 2 * margin.x
#set page(footer: running-line(text-width))
#set page(height: auto) if data.is_one_picture

#if data.cover != none { cover(data.cover) }
#for sheet in data.sheets {
  pagebreak(weak: true)
  mission-sheet(sheet, text-width, paper-height - margin.top - margin.bottom)
}
#for (number, deck) in data.decks.enumerate() { card-pages(deck, if number == 0 { data.words.Cards }) }
#overflowing-cards
#cutout-pages(data.tiles, data.words.Tiles, true)
#cutout-pages(data.tokens, data.words.Tokens, false)
