// Pages of tiles, tokens or standees, and of their backs.
#import "pages.typ": *
#show: printed

#let cutout(item, with-marks) = {
  let (width, height) = (item.width * 1mm, item.height * 1mm)
  let body = drawing(item.drawing, width)
  if item.turn != 0 {
    body = rotate(item.turn * 1deg, reflow: true, body)
    (width, height) = (height, width)
  }
  let (x, y) = ((data.margins.first() + item.x) * 1mm, (data.margins.last() + item.y) * 1mm)
  place(top + left, dx: x, dy: y, body)
  if with-marks {
    cut-marks((x + bleed, x + width - bleed), (y + bleed, y + height - bleed), 2.2mm)
    let caption = squeezed(text(6.5pt, steel, own(item.caption)), width - 2 * bleed - 3mm)
    place(top + left, dx: x + bleed + 1.5mm, dy: y - 2.6mm, caption)
  }
}

#for sheet in data.pages {
  cutting-page(sheet.is_back, for item in sheet.items { cutout(item, data.has_marks and not sheet.is_back) })
}
