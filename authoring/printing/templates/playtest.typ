// The report of `doomkit playtest`: a summary, tables, then charts for each number of marines.
#import "common.typ": *
#import "sheet.typ": banner, legend, section-heading

#let (paper-width, paper-height) = data.paper.map(side => side * 1mm)
#let (marine-color, invader-color, nobody-color) = (strong-of("blue"), rgb("#f08a6c"), rule)

#set document(title: "Playtest of " + data.title, date: none)
#show: house-style
#show: breaking-long-words
#show heading: it => it.body
#set page(
  width: paper-width, height: paper-height, margin: (x: 14mm, top: 12mm, bottom: 16mm),
  footer: text(7.5pt, steel, grid(
    columns: (1fr, auto), column-gutter: 4mm,
    data.caveat, context text(weight: 700, counter(page).display()),
  )),
)

#let small(body) = text(7.5pt, steel, body)

#let part(title, icon, body, note: none, breakable: false) = block(
  width: 100%, above: 6mm, breakable: breakable,
  {
    section-heading(heading(title), icon)
    if note != none { block(sticky: true, below: 1.5mm, small(note)) }
    body
  },
)

#let key(entries) = small(entries.map(((color, meaning)) => box({
  box(width: 2.4mm, height: 2.4mm, baseline: 0.3mm, fill: color, stroke: 0.3pt + steel)
  h(1mm)
  meaning
})).join(h(3mm)))

// Tables

#let bars(lengths) = stack(spacing: 0.4mm, ..lengths.enumerate().map(((number, length)) => {
  let color = if lengths.len() > 1 and number == 0 { invader-color } else { marine-color }
  box(width: 100%, height: 1.2mm, fill: mist, align(left, rect(width: length * 100%, height: 100%, fill: color)))
}))

#let figures(item, lead: 52mm) = table(
  columns: (lead,) + (1fr,) * item.columns.len(),
  align: horizon + left,
  inset: (x: 2mm, y: 1.2mm), stroke: (_, y) => (bottom: 0.4pt + rule), fill: (_, y) => if y == 0 { mist },
  table.header([], ..item.columns.map(name => text(0.9em, weight: 700, name))),
  ..item.rows.map(row => (
    text(weight: 600, row.name),
    ..row.cells.map(cell => table.cell(breakable: false, stack(
      spacing: 1mm,
      text(fill: if cell.text == "never" { accent } else { ink }, cell.text.split().join(" ")),
      ..if cell.bars != () { (bars(cell.bars),) },
    ))),
  )).join(),
)

// Charts

// A dot for each value, on a line for its interval. `ticks` are places on the axis, with names.
#let intervals(names, values, ticks, band: none, strong: accent, usual: marine-color) = {
  let (least, most) = (ticks.first().first(), ticks.last().first())
  let along(value) = (value - least) / (most - least) * 100%
  let (row, height) = (8mm, 8mm * names.len())
  let plot = box(width: 100%, height: height + 5mm, {
    if band != none {
      let (from, to) = band.map(along)
      place(dx: from, rect(width: to - from, height: height, fill: pale-of("green")))
    }
    for (at, name) in ticks {
      place(dx: along(at), line(angle: 90deg, length: height, stroke: if at == 0 { 0.8pt + ink } else { 0.3pt + rule }))
      place(dx: along(at) - 8mm, dy: height + 1.5mm, box(width: 16mm, align(center, small(name))))
    }
    for (number, (value, low, high, is-marked)) in values.enumerate() {
      let (y, color) = (row * (number + 0.5), if is-marked { strong } else { usual })
      place(line(start: (along(low), y), end: (along(high), y), stroke: 1.6pt + color))
      for end in (low, high) { place(dx: along(end), dy: y - 1.2mm, line(angle: 90deg, length: 2.4mm, stroke: 1pt + color)) }
      place(dx: along(value) - 1.5mm, dy: y - 1.5mm, circle(radius: 1.5mm, fill: color, stroke: 0.6pt + white))
    }
  })
  let leads = stack(..names.map(name => box(height: row, align(horizon, text(weight: 600, name)))))
  block(inset: (left: 2mm, right: 5mm), grid(columns: (22mm, 1fr), leads, plot))
}

// Each bin is a number and the games that had it, in parts that are stacked.
#let histogram(bins, colors) = {
  let (height, tallest) = (20mm, calc.max(1, ..bins.map(((_, parts)) => parts.sum())))
  let every = calc.ceil(bins.len() / 16)
  let column((_, parts)) = box(width: 100%, height: height + 3mm, inset: (x: 8%), align(bottom + center, stack(
    if parts.sum() > 0 and every == 1 { pad(bottom: 0.7mm, box(width: 12mm, text(6pt, steel, str(parts.sum())))) },
    ..parts.zip(colors).rev().map(((games, color)) => rect(width: 100%, height: height * games / tallest, fill: color)),
  )))
  let name((number, _)) = box(height: 3.5mm, width: 8mm, align(bottom, if calc.rem(number, every) == 0 { text(7.5pt, str(number)) }))
  grid(
    columns: (1fr,) * bins.len(), align: center,
    ..bins.map(column), grid.hline(stroke: 0.6pt + ink), ..bins.map(name),
  )
}

#let heat-map(item, nothing) = layout(room => {
  let (.., across, down) = item.drawing.frame
  let width = calc.min(room.width, 100mm * across / down, across / 100 * 9mm)
  stack(
    spacing: 1.5mm, drawing(item.drawing, width),
    if item.scale == () { small(nothing) } else { key(item.scale.map(((color, span)) => (rgb(color), span))) },
  )
})

#let squad(item) = part(item.name, "marine", {
  let titled(title, note, body) = stack(spacing: 2mm, text(weight: 700, title) + h(2mm) + small(note), body)
  let sides = ((marine-color, "marines win"), (invader-color, "invader wins"), (nobody-color, "unfinished"))
  grid(
    columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: 4mm,
    titled("Rounds", key(sides), histogram(item.rounds, sides.map(array.first))),
    titled("Frags", "games with each number, of " + item.games, histogram(item.frags, (steel,))),
    titled("Where marines are fragged", "frags in all games", heat-map(item.fragged, "No game had a frag.")),
    titled("Where marines walk", "steps in all games", heat-map(item.walked, "No game had a step.")),
  )
})

// Pages

#banner("Playtest", heading(data.title), 25pt, flag: if data.partial != "" { "Partial" })
#par(text(10pt, data.conditions + " " + text(accent, weight: 600, data.partial)))
#par(story(text(10pt, data.caveat)))
#if data.stand_in_note != "" { par(text(10pt, accent, weight: 600, data.stand_in_note)) }

#let names(item) = item.rows.map(row => row.name)

#part(data.summary.title, data.summary.icon, {
  let ticks = range(0, 101, step: 10).map(percent => (percent / 100, str(percent) + "%"))
  let band = if data.balance != none { data.balance.map(percent => percent / 100) }
  intervals(names(data.summary), data.rates, ticks, band: band)
  figures(data.summary, lead: 24mm)
  let green = if band != none { " The green band is the mission's balance." }
  par(small(data.interval + " Rounds and frags are those of a typical game (the median)." + green))
  for verdict in data.balance_verdicts {
    par(text(10pt, weight: 600, if data.is_unbalanced { accent } else { strong-of("green") }, verdict))
  }
})

#if data.comparison != none {
  part(data.comparison.title, data.comparison.icon, note: "the change in the marines' wins on the same seeds, in percentage points", {
    let widest = calc.max(..data.changes.map(((_, low, high, _)) => calc.max(-low, high)))
    let step = (1, 2, 5, 10, 20).find(step => step * 5 >= widest * 100)
    let ticks = range(-5 * step, 5 * step + 1, step: step).map(at => (at / 100, if at > 0 { "+" } + str(at)))
    intervals(names(data.comparison), data.changes, ticks, strong: marine-color, usual: steel)
    figures(data.comparison, lead: 24mm)
    for verdict in data.comparison_verdicts { par(text(10pt, weight: 600, verdict)) }
  })
}

#if data.remarks != () {
  part("Remarks", "eye", breakable: true, text(10pt, list(spacing: 0.8em, ..data.remarks)))
}

#if data.advice != () {
  part("What to try", "flag", breakable: true, text(10pt, list(spacing: 0.8em, ..data.advice)))
}

#for item in data.tables {
  part(item.title, item.icon, note: item.note, breakable: item.rows.len() > 12, figures(item))
}

#if data.left_out != () {
  part("What the games left out", "alert", breakable: true, for (lead, words) in data.left_out {
    par(text(weight: 700, lead + ". ") + words)
  })
}

#if data.stand_ins.cards != () {
  part("Stand-ins", "alert", note: data.stand_ins.note, breakable: true, table(
    columns: (38mm, 1fr), inset: (x: 2mm, y: 1.2mm), stroke: (_, _) => (bottom: 0.4pt + rule),
    ..data.stand_ins.cards.map(((name, words)) => (text(weight: 600, name), words)).join(),
  ))
}

#for item in data.squads { squad(item) }

#part("Legend", "eye", legend(data.legend, 5, 4.4mm))
