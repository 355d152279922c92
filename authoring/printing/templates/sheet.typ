// A mission sheet, and the parts that other pages borrow from it.
#import "common.typ": *

#let gutter = 7mm

#let section-heading(words, icon) = block(
  width: 100%, sticky: true, below: 2mm, inset: (bottom: 1.3mm), stroke: (bottom: 0.9pt + ink),
  text(12.5pt, { inline(glyph(icon, 0.85em, accent)); h(0.4em); capitals(words) }),
)

#let checklist(item) = layout(room => {
  set text(0.95em)
  let entry((count, name)) = grid(columns: (1.9em, 1fr), column-gutter: 0.4em, align(end, text(weight: 700, dir: ltr)[#count×]), hyphenated(own(name)))
  let count = if room.width > 120mm { 4 } else { 2 }
  let lists = item.items.chunks(calc.ceil(item.items.len() / count))
  grid(columns: (1fr,) * count, column-gutter: 2mm, ..lists.map(some => stack(spacing: 0.45em, ..some.map(entry))))
})

// A column with more text gets more of the width, within bounds.
#let share(item, column) = {
  let widths = item.rows.map(row => measure(spans(row.at(column))).width)
  calc.clamp(calc.max(..widths) / 1mm, 25, 110) * 1fr
}

#let tabular(item) = context table(
  columns: (auto,) + range(1, item.columns.len()).map(column => share(item, column)), inset: (x: 1.6mm, y: 1.3mm),
  stroke: (_, y) => (bottom: 0.4pt + rule), fill: (_, y) => if y == 0 { mist },
  table.header(..item.columns.map(name => text(0.9em, weight: 700, own(name)))),
  ..item.rows.map(((first, ..rest)) => (text(weight: 600, spans(first)), ..rest.map(prose))).join(),
)

#let numbered(item) = if item.number == "" { paragraph(item) } else {
  let plate = box(width: 100%, fill: ink, radius: 0.2em, outset: (y: 0.22em), align(center, text(white, weight: 700, item.number)))
  block(spacing: 0.85em, grid(columns: (1.7em, 1fr), column-gutter: 0.5em, plate, paragraph(item)))
}

#let track(item) = block(spacing: 3mm, breakable: false, layout(room => {
  // In a column, the name takes less of the width.
  let lead = if room.width > 120mm { 44mm } else { 24mm }
  let free = room.width - lead - 3mm
  let across = calc.clamp(calc.floor(free / 7.5mm), 1, item.boxes.len())
  let width = calc.min(12mm, free / across)
  let plate(number) = box(fill: ink, radius: 0.2em, inset: (x: 0.25em), outset: (y: 0.2em), text(white, number))
  let cell(each) = grid.cell(fill: if each.is_marked { rgb("#fbe6e1") }, stroke: 0.5pt + steel, inset: 1mm, stack(
    spacing: 1.5mm,
    box(height: 2.4mm, text(10pt, weight: 800, each.number) + h(1fr) + spans(each.icons)),
    par(leading: 0.6em, text(7pt, weight: 700, box(height: 1.7mm) + each.references.map(plate).join(" "))),
  ))
  grid(
    columns: (lead, 1fr), column-gutter: 3mm, align: (horizon, top),
    stack(spacing: 1.3mm, text(10pt, weight: 700, spans(item.name)), par(leading: 0.35em, text(7.5pt, steel, spans(item.note)))),
    grid(columns: (width,) * across, ..item.boxes.map(cell)),
  )
}))

#let blocks(items) = for item in items {
  (Paragraph: numbered, Band: band, Table: tabular, Checklist: checklist, Track: track).at(item.type)(item)
}

#let section(item) = block(width: 100%, above: 4.5mm, below: 0pt, {
  section-heading(item.heading, item.icon)
  hyphenated(blocks(item.blocks), words: regex("\p{L}{18,}"))
})

// Two columns, as equal in height as possible without splitting a section.
#let balanced(sections, width) = context {
  let heights = sections.map(each => measure(section(each), width: (width - gutter) / 2).height + 4.5mm)
  let taller(split) = calc.max(heights.slice(0, split).sum(default: 0pt), heights.slice(split).sum(default: 0pt))
  let split = range(sections.len(), 0, step: -1).sorted(key: taller).first()
  block(above: 4.5mm, below: 0pt, grid(
    columns: (1fr, 1fr), column-gutter: gutter,
    sections.slice(0, split).map(section).join(), sections.slice(split).map(section).join(),
  ))
}

#let legend(entries, columns, size) = {
  set text(7.5pt)
  set par(leading: 0.3em)
  let entry((sample, meaning)) = grid(
    columns: (size, 1fr), column-gutter: 1.4mm, align: horizon, drawing(sample, size), pad(y: 0.3mm, hyphenated(own(meaning))),
  )
  let lists = entries.chunks(calc.max(calc.ceil(entries.len() / columns), 1))
  grid(
    columns: (1fr,) * columns, column-gutter: 2mm,
    ..lists.map(some => stack(spacing: size / 8, ..some.map(entry))),
  )
}

// The legend in each of its forms, with its height. Measuring takes memory, so it is done once.
// Needs context.
#let legends(sheet, width) = {
  let measured(key) = (key: key, height: measure(key).height)
  let beside(columns) = (5mm, 4.4mm, 3.8mm).map(size => measured(block(width: columns * 36mm, {
    section-heading(data.words.Legend, "eye")
    legend(sheet.legend, columns, size)
  })))
  (beside: (beside(1), beside(2)), below: measured(block(width: width, legend(sheet.legend, 5, 4.4mm))))
}

// The best layout for map and legend in a given area: side by side, or one above the other.
// It gives the side of a space, and the panel.
#let best-panel(sheet, legends, width, height) = {
  let (.., across, down) = sheet.map.frame.map(units => units / 100)
  let space(width, height) = calc.min(width / across, height / down, 11mm * sheet.zoom)
  let map(space) = align(center, drawing(sheet.map, space * across))
  let beside(columns) = {
    let (side, found) = (columns * 36mm, legends.beside.at(columns - 1).find(each => each.height <= height))
    let size = if found == none { 0pt } else { space(width - side - 4mm, height) }
    (space: size, draw: () => grid(columns: (1fr, side), column-gutter: 4mm, map(size), found.key))
  }
  let size = calc.max(space(width, height - legends.below.height - 3mm), 0.1mm)
  let below = (space: size, draw: () => stack(spacing: 3mm, map(size), legends.below.key))
  (beside(1), below, beside(2)).sorted(key: panel => -panel.space).first()
}

#let banner(kicker, title, size, flag: none, picture: none) = block(width: 100%, below: 4mm, {
  if picture != none { block(spacing: 0pt, clip: true, photo(picture, width: 100%, height: 42mm, fit: "cover")) }
  block(width: 100%, fill: ink, inset: (x: 5mm, y: size * 0.45), spacing: 0pt, {
    set text(fill: white)
    set par(leading: 0.3em)
    let name = hyphenated(text(size, weight: 900, own(title)))
    let stamp = if flag != none { box(fill: accent, inset: (x: 2mm, y: 1.4mm), capitals(flag, size: 10pt)) }
    grid(
      columns: (1fr, auto), align: (start, end), column-gutter: 4mm, row-gutter: size * 0.32,
      text(9pt, rgb("#ffb4a6"), weight: 600, own(kicker)), text(9pt, rule, weight: 600, own(data.game)),
      ..if flag == none { (grid.cell(colspan: 2, name),) } else { (name, grid.cell(align: bottom, stamp)) },
    )
  })
  set text(dir: ltr)
  block(above: 0.8mm, grid(
    columns: (1fr, auto), column-gutter: 0.4mm,
    polygon(fill: accent, (0%, 0mm), (100% + 1.08mm, 0mm), (100%, 1.8mm), (0%, 1.8mm)), stripes(9, 1.8mm, accent),
  ))
})

#let fact((icon, words)) = box({ inline(glyph(icon, 1.1em, accent)); h(0.35em); own(words) })

#let mission-sheet(sheet, width, height) = breaking-long-words({
  let flag = if sheet.has_secrets { data.words.at("Invader only") }
  let opening = {
    banner(sheet.kicker, heading(own(sheet.title)), 25pt, flag: flag, picture: sheet.photo)
    if sheet.facts != () { block(above: -1.6mm, below: 2.8mm, text(8.5pt, weight: 600, sheet.facts.map(fact).join(h(5mm, weak: true) + sym.zws))) }
    text(10pt, prose(sheet.briefing, style: story))
  }
  let notes = for note in sheet.notes { block(above: 2mm, text(7.5pt, steel, own(note))) }
  let narrow = sheet.sections.filter(each => not each.is_wide)
  let columns(sections) = if sections.len() > 1 { balanced(sections, width) } else { sections.map(section).join() }
  let wide = for each in sheet.sections.filter(each => each.is_wide) {
    context block(above: 4.5mm, breakable: measure(section(each), width: width).height > 70mm, section(each))
  }
  opening
  context {
    if sheet.map == none { return columns(narrow) + wide }
    let tall(part) = if part == none { 0pt } else { measure(part, width: width).height }
    // After a very long briefing, the map starts a page.
    let before = tall(opening)
    let room = height - 5mm - if before < height / 2 { before } else { 0pt } - if notes == none { 0pt } else { tall(notes) + 2mm }
    let keys = legends(sheet, width)
    let panel-above(words) = best-panel(sheet, keys, width, room - if words > 0pt { words + 4.5mm } else { 0pt })
    let largest = panel-above(0pt)
    let (panel, count, size) = (largest, narrow.len(), text.size)
    // One page if the map stays readable, at need with smaller type.
    // Else the map gets most of the first page, and the text the second.
    if not data.is_one_picture {
      let is-readable(panel) = panel.space >= calc.min(4.5mm * sheet.zoom, largest.space)
      let whole = tall(columns(narrow) + wide)
      let scale = (1, 0.94, 0.88).find(scale => is-readable(panel-above(whole * scale)))
      if scale != none { panel = panel-above(if scale == 1 { whole } else { tall(text(size * scale, columns(narrow) + wide)) }) }
      if scale != none and panel.space > 4.2mm * sheet.zoom or scale == 1 { size *= scale } else {
        (panel, count) = (largest, 0)
        while count < narrow.len() {
          let next = panel-above(tall(columns(narrow.slice(0, count + 1))))
          if next.space >= largest.space * 0.92 { (panel, count) = (next, count + 1) } else { break }
        }
      }
    }
    block(breakable: false, above: 4mm, width: 100%, (panel.draw)())
    notes
    set text(size)
    columns(narrow.slice(0, count))
    let rest = columns(narrow.slice(count))
    if rest != none { block(above: 4.5mm, below: 0pt, breakable: measure(rest, width: width).height > height, rest) }
    wide
  }
})
