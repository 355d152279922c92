#import "pages.typ": *
#import "sheet.typ": mission-sheet
#show: printed

#let sheet = data.sheet
#let continued = block(width: 100%, fill: ink, inset: (x: 3mm, y: 1.6mm), text(white, grid(
  columns: (1fr, auto), align: horizon,
  squeezed(text(11pt, weight: 800, own(sheet.title)), text-width * 0.6),
  if sheet.has_secrets { capitals(data.words.at("Invader only"), fill: rgb("#ffb4a6")) },
)))

#set page(header: context if here().page() > 1 { continued }, header-ascent: 1.8mm)
#set page(height: auto) if data.is_one_picture
#mission-sheet(sheet, text-width, text-height)
