// A mission sheet and a booklet's cover.
#import "common.typ": *

#let gutter = 7mm

// A word that is wider than a column would run off the page.
#let breaking-long-words(body) = {
  show regex("[^\\s\u{200B}]{34,}"): word => word.text.clusters().chunks(11).map(array.join).join("\u{200B}")
  body
}

#let section-heading(words, icon) = block(
  width: 100%, sticky: true, below: 2mm, inset: (bottom: 1.3mm), stroke: (bottom: 0.9pt + ink),
  text(12.5pt, { inline(glyph(icon, 0.85em, accent)); h(0.4em); capitals(words) }),
)

#let checklist(item) = layout(room => {
  set text(0.95em)
  let entry((count, name)) = grid(columns: (1.9em, 1fr), column-gutter: 0.4em, align(right, text(weight: 700)[#count×]), name)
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
  table.header(..item.columns.map(name => text(0.9em, weight: 700, name))),
  ..item.rows.map(((first, ..rest)) => (text(weight: 600, spans(first)), ..rest.map(spans))).join(),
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
  blocks(item.blocks)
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
    columns: (size, 1fr), column-gutter: 1.4mm, align: horizon, drawing(sample, size), pad(y: 0.3mm, meaning),
  )
  let lists = entries.chunks(calc.max(calc.ceil(entries.len() / columns), 1))
  grid(
    columns: (1fr,) * columns, column-gutter: 2mm,
    ..lists.map(some => stack(spacing: size / 8, ..some.map(entry))),
  )
}

// The layouts for map and legend in a given area: side by side, or one above the other.
// Each gives the side of a space, and the panel. Needs context.
#let panels(sheet, width, height) = {
  let (.., across, down) = sheet.map.frame.map(units => units / 100)
  let space(width, height) = calc.min(width / across, height / down, 11mm * sheet.zoom)
  let map(space) = align(center, drawing(sheet.map, space * across))
  let beside(columns) = {
    let side = columns * 36mm
    let keys = (5mm, 4.4mm, 3.8mm).map(size => block(width: side, {
      section-heading(data.words.Legend, "eye")
      legend(sheet.legend, columns, size)
    }))
    let key = keys.find(key => measure(key).height <= height)
    let size = if key == none { 0pt } else { space(width - side - 4mm, height) }
    (space: size, draw: () => grid(columns: (1fr, side), column-gutter: 4mm, map(size), key))
  }
  let key = block(width: width, legend(sheet.legend, 5, 4.4mm))
  let size = calc.max(space(width, height - measure(key).height - 3mm), 0.1mm)
  (beside(1), (space: size, draw: () => stack(spacing: 3mm, map(size), key)), beside(2))
}

#let best-panel(sheet, width, height) = panels(sheet, width, height).sorted(key: panel => -panel.space).first()

#let banner(kicker, title, size, flag: none) = block(width: 100%, below: 4mm, {
  block(width: 100%, fill: ink, inset: (x: 5mm, y: size * 0.45), spacing: 0pt, {
    set text(fill: white)
    set par(leading: 0.3em)
    let name = text(size, weight: 900, title)
    let stamp = if flag != none { box(fill: accent, inset: (x: 2mm, y: 1.4mm), capitals(flag, size: 10pt)) }
    grid(
      columns: (1fr, auto), align: (start, end), column-gutter: 4mm, row-gutter: size * 0.32,
      text(9pt, rgb("#ffb4a6"), weight: 600, kicker), text(9pt, rule, weight: 600, data.game),
      ..if flag == none { (grid.cell(colspan: 2, name),) } else { (name, grid.cell(align: bottom, stamp)) },
    )
  })
  block(above: 0.8mm, grid(
    columns: (1fr, auto), column-gutter: 0.4mm,
    polygon(fill: accent, (0%, 0mm), (100% + 1.08mm, 0mm), (100%, 1.8mm), (0%, 1.8mm)), stripes(9, 1.8mm, accent),
  ))
})

#let mission-sheet(sheet, width, height) = breaking-long-words({
  let flag = if sheet.has_secrets { data.words.at("Invader only") }
  let opening = {
    banner(sheet.kicker, heading(sheet.title), 25pt, flag: flag)
    if sheet.briefing != () { par(story(text(10pt, spans(sheet.briefing)))) }
  }
  let notes = for note in sheet.notes { block(above: 2mm, text(7.5pt, steel, note)) }
  let narrow = sheet.sections.filter(each => not each.is_wide)
  let columns(sections) = if sections.len() > 1 { balanced(sections, width) } else { sections.map(section).join() }
  let wide = for each in sheet.sections.filter(each => each.is_wide) {
    context block(above: 4.5mm, breakable: measure(section(each), width: width).height > 70mm, section(each))
  }
  opening
  context {
    if sheet.map == none { return columns(narrow) + wide }
    let left(..parts) = height - measure(parts.pos().join(), width: width).height - 5mm
    // After a very long briefing, the map starts a page.
    let before = if left(opening) > height / 2 { opening }
    let panel-above(..text) = best-panel(sheet, width, left(before, notes, ..text))
    let largest = panel-above()
    let (panel, count) = (panel-above(columns(narrow), wide), narrow.len())
    // One page if the map stays readable. Else the map stays large, and some text moves to the next page.
    if data.is_one_picture { panel = largest } else if panel.space < calc.min(4.6mm * sheet.zoom, largest.space) {
      let due = calc.min(6mm * sheet.zoom, largest.space)
      count = range(narrow.len(), -1, step: -1).find(count => panel-above(columns(narrow.slice(0, count))).space >= due)
      panel = panel-above(columns(narrow.slice(0, count)))
    }
    block(breakable: false, above: 4mm, width: 100%, (panel.draw)())
    notes
    columns(narrow.slice(0, count))
    let rest = columns(narrow.slice(count))
    if rest != none { block(above: 4.5mm, below: 0pt, breakable: measure(rest, width: width).height > height, rest) }
    wide
  }
})

#let contents = context {
  show outline.entry: entry => block(spacing: 2.6mm, link(entry.element.location(), text(11pt, {
    text(weight: 600, entry.body())
    box(width: 1fr, inset: (x: 1.5mm), repeat(text(rule)[.], gap: 0.25em))
    entry.page()
  })))
  block(above: 9mm, { section-heading(data.words.Contents, "rules"); v(1mm); outline(title: none) })
}

#let cover(cover) = breaking-long-words({
  block(width: 100%, height: 78mm, fill: ink, clip: true, below: 0pt, {
    for ring in range(1, 9) {
      let shade = accent.mix((ink, ring * 32%))
      place(center + horizon, polygon.regular(vertices: 6, size: 38mm + ring * 22mm, stroke: (2.4pt - ring * 0.2pt) + shade))
    }
    place(center + horizon, glyph(cover.motif, 34mm, accent.lighten(8%)))
  })
  block(above: -0.1mm, banner(cover.small_print, data.title, 36pt))
  set text(11pt)
  pad(x: 5mm, top: 3mm, {
    if cover.description != () { par(spans(cover.description)) }
    for chapter in cover.chapters {
      if chapter.title != data.title { block(above: 7mm, sticky: true, text(17pt, weight: 800, chapter.title)) }
      blocks(chapter.blocks)
    }
    contents
  })
})
