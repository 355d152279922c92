// Pages of cards, and of their backs.
#import "pages.typ": *
#import "card.typ": arrange, draw-back, draw-card
#show: printed

#let (width, height) = data.cards.first().millimetres.map(side => side * 1mm)
#let faces = data.cards.map(card => context draw-card(card, arrange(card)))

#for sheet in data.pages {
  cutting-page(sheet.is_back, {
    let cuts(axis, side) = sheet.cells.map(cell => (cell.at(axis) * 1mm, cell.at(axis) * 1mm + side)).flatten()
    let distinct(lengths) = lengths.dedup(key: length => calc.round(length.mm(), digits: 2))
    if not sheet.is_back { cut-marks(distinct(cuts(0, width)), distinct(cuts(1, height)), if bleed > 0pt { 2mm } else { 3mm }) }
    for (x, y, number) in sheet.cells {
      let face = if sheet.is_back { draw-back(data.cards.at(number), data.game) } else { faces.at(number) }
      // With bleed the border is dark. A back has no line, which would show if the printer shifts it.
      place(top + left, dx: x * 1mm, dy: y * 1mm, block(
        width: width, height: height, outset: bleed, fill: if bleed > 0pt { ink },
        stroke: if bleed == 0pt and not sheet.is_back { 0.15pt + rule }, face,
      ))
    }
  })
}
