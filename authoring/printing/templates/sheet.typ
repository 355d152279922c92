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

#let checklist(item) = {
  set text(0.95em)
  let entry((count, name)) = grid(columns: (1.9em, 1fr), column-gutter: 0.4em, align(right, text(weight: 700)[#count×]), name)
  let half = calc.ceil(item.items.len() / 2)
  grid(columns: (1fr, 1fr), column-gutter: 2mm, ..item.items.chunks(half).map(some => stack(spacing: 0.55em, ..some.map(entry))))
}

#let tabular(item) = table(
  columns: (auto,) + (1fr,) * (item.columns.len() - 1), inset: (x: 1.6mm, y: 1.5mm),
  stroke: (_, y) => (bottom: 0.4pt + rule), fill: (_, y) => if y == 0 { mist },
  table.header(..item.columns.map(name => text(0.9em, weight: 700, name))),
  ..item.rows.join().map(spans),
)

#let blocks(items) = for item in items {
  (Paragraph: paragraph, Band: band, Table: tabular, Checklist: checklist).at(item.type)(item)
}

#let section(item) = block(width: 100%, above: 5mm, below: 0pt, {
  section-heading(item.heading, item.icon)
  blocks(item.blocks)
})

// Two columns, as nearly of one height as whole sections allow.
#let balanced(sections, width) = context {
  let heights = sections.map(each => measure(section(each), width: (width - gutter) / 2).height + 5mm)
  let taller(split) = calc.max(heights.slice(0, split).sum(default: 0pt), heights.slice(split).sum(default: 0pt))
  let split = range(sections.len(), 0, step: -1).sorted(key: taller).first()
  block(above: 5mm, grid(
    columns: (1fr, 1fr), column-gutter: gutter,
    sections.slice(0, split).map(section).join(), sections.slice(split).map(section).join(),
  ))
}

#let legend(entries, columns) = {
  set text(8pt)
  set par(leading: 0.35em)
  let entry((sample, meaning)) = grid(columns: (5mm, 1fr), column-gutter: 1.6mm, align: horizon, drawing(sample, 5mm), meaning)
  grid(columns: (1fr,) * columns, column-gutter: 2mm, row-gutter: 0.9mm, align: horizon, ..entries.map(entry))
}

// The legend goes beside the map or below it, whichever leaves the map larger.
#let map-panel(sheet, width, usual-height, full-height) = context {
  let (.., across, down) = sheet.map.frame.map(units => units / 100)
  let side = 40mm
  let beside = { section-heading(data.words.Legend, "eye"); legend(sheet.legend, 1) }
  let below = legend(sheet.legend, 5)
  let below-height = measure(below, width: width).height + 3mm
  let space(width, height) = calc.min(width / across, height / down, 11mm * sheet.zoom)
  let choices(height) = (
    if measure(beside, width: side).height > calc.max(height, usual-height) { 0pt } else { space(width - side - 5mm, height) },
    space(width, height - below-height),
  )
  // A large map takes more of the page rather than become too small to read.
  let steps = range(11).map(step => usual-height + (full-height - usual-height) * step / 10)
  let best(height) = calc.max(..choices(height))
  let height = steps.find(height => best(height) >= calc.min(5.5mm, best(full-height)))
  let (with-side, without) = choices(height)
  block(breakable: false, above: 4mm, width: 100%, {
    if with-side >= without {
      grid(columns: (1fr, side), column-gutter: 5mm, align(center, drawing(sheet.map, with-side * across)), beside)
    } else {
      stack(spacing: 3mm, align(center, drawing(sheet.map, calc.max(without, 0.2mm) * across)), below)
    }
  })
  for note in sheet.notes { block(above: 2mm, text(7.5pt, steel, note)) }
}

#let banner(kicker, title, size, flag: none) = block(width: 100%, below: 4mm, {
  block(width: 100%, fill: ink, inset: (x: 5mm, y: size * 0.45), spacing: 0pt, {
    set text(fill: white)
    set par(leading: 0.3em)
    grid(
      columns: (1fr, auto), column-gutter: 4mm, row-gutter: size * 0.32,
      text(9pt, rgb("#ffb4a6"), weight: 600, kicker), text(9pt, rule, weight: 600, data.game),
      grid.cell(colspan: 2, text(size, weight: 900, title)),
    )
  })
  block(above: 0.8mm, grid(
    columns: (1fr, auto, auto), column-gutter: 1mm,
    rect(width: 100%, height: 1.8mm, fill: accent), stripes(7, 1.8mm, accent),
    if flag != none { box(height: 1.8mm, box(fill: accent, inset: (x: 2mm, y: 1.2mm), capitals(flag, size: 10pt, fill: white))) },
  ))
})

#let mission-sheet(sheet, width, height) = breaking-long-words({
  let flag = if sheet.has_secrets { data.words.at("Invader only") }
  let opening = {
    banner(sheet.kicker, heading(sheet.title), 26pt, flag: flag)
    if sheet.briefing != () { par(story(text(10.5pt, spans(sheet.briefing)))) }
  }
  let columns = sheet.sections.filter(each => not each.is_wide)
  let rest = {
    if columns != () { balanced(columns, width) }
    sheet.sections.filter(each => each.is_wide).map(section).join()
  }
  opening
  if sheet.map != none {
    context {
      let full = height - measure(opening, width: width).height - 10mm - 5mm * sheet.notes.len()
      if full < height / 2 { full = height - 15mm }
      // What the text leaves of the page, if that is enough; else the text goes on overleaf.
      let left = full - measure(rest, width: width).height - 2mm
      let down = sheet.map.frame.last() / 100
      let is-enough = left >= calc.min(down * 5.5mm, height * 0.42) and left > 70mm
      map-panel(sheet, width, if is-enough { left } else { calc.min(full, height * 0.62) }, full)
    }
  }
  rest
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
