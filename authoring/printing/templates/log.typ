// The last page of an operation: its epilogues, and a log to fill in.
#import "pages.typ": *
#import "sheet.typ": banner, section-heading
#show: printed
#show: breaking-long-words

#let (chapter, log) = (data.chapter, data.chapter.log)

#let epilogue(section) = { section-heading(section.heading, section.icon); text(10pt, section.blocks.map(paragraph).join()) }

#let opening = {
  banner(chapter.title, heading(own(data.heading)), 25pt)
  if chapter.epilogues != () {
    block(above: 6mm, below: 7mm, grid(columns: (1fr,) * chapter.epilogues.len(), column-gutter: 7mm, ..chapter.epilogues.map(epilogue)))
    section-heading(data.words.Log, "rules")
  }
}

#let tick(words) = { inline(square(size: 3mm, stroke: 0.6pt + ink)); h(1.4mm); own(words) }

#opening
#context {
  let room = text-height - measure(opening, width: text-width).height - 14mm
  let height = calc.min(calc.max(room / log.missions.len(), 14mm), 40mm)
  let row(mission) = (
    hyphenated(text(10pt, weight: 700, own(mission))), stack(spacing: 2.4mm, ..log.sides.map(tick)),
    block(height: height - 4.4mm), ..(none,) * (log.columns.len() - 3),
  )
  set table.cell(breakable: false)
  table(
    columns: (36mm, auto, 18mm, 16mm, 16mm, 1fr), inset: (x: 1.8mm, y: 2.2mm),
    stroke: 0.5pt + rule, fill: (_, y) => if y == 0 { mist },
    table.header(..log.columns.map(name => hyphenated(text(0.9em, weight: 700, own(name))))),
    ..log.missions.map(row).flatten(),
  )
}
