#import "pages.typ": *
#import "sheet.typ": mission-sheet
#show: printed

#let sheet = data.sheet
#let continued = text(steel, grid(
  columns: (1fr, auto), align: bottom,
  squeezed(text(weight: 700, own(sheet.title)), text-width * 0.6),
  if sheet.has_secrets { capitals(data.words.at("Invader only"), fill: accent) },
))

#set page(header: context if here().page() > 1 { continued }, header-ascent: 3.5mm)
#set page(height: auto) if data.is_one_picture
#mission-sheet(sheet, text-width, text-height)
