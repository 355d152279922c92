// A card. `arrange` chooses its type sizes; printing and the card-overflow rule both use it.
#import "common.typ": *

#let margin = 1.8mm
#let padding = 1.7mm
#let styles = (
  standard: (name: 13, body: 9.5, stat: 14pt, small: 6pt, photo: 20mm),
  mini: (name: 10.5, body: 8.5, stat: 11pt, small: 5.5pt, photo: 11mm),
)

// From the largest size down to the smallest readable one, then on to sizes that only keep
// the text from being cut.
#let sizes(largest, smallest) = (
  range(int(largest * 2), smallest * 2 - 1, step: -1).map(half => half * 0.5pt)
    + range(1, 28).map(step => smallest * 1pt * calc.pow(0.88, step))
)

#let widest(words, style) = if words == () { 0pt } else { measure(style(words.join(linebreak()))).width }
#let widest-word(words, style) = words.sorted(key: word => measure(style(word)).width).last()

#let name-style(size) = body => text(size: size, weight: 800, body)
#let name-block(card, size) = { set par(leading: 0.32em); name-style(size)(card.face.name) }

#let header(card, name) = {
  let (face, style) = (card.face, styles.at(card.face.size))
  let front = on-strong(face.color)
  set text(fill: front)
  let cells = (name,)
  let columns = (1fr,)
  if face.badge != "" {
    cells.insert(0, glyph(face.badge, 4.4mm, front))
    columns.insert(0, auto)
  }
  if face.corner != () {
    cells.push(box(fill: white, radius: 1mm, inset: (x: 0.8mm, y: 1.3mm), text(9.5pt, ink, weight: 800, spans(face.corner))))
    columns.push(auto)
  }
  block(width: 100%, fill: strong-of(face.color), inset: (x: padding, y: 1.3mm), grid(
    columns: columns, column-gutter: 1.2mm, align: horizon,
    ..cells,
  ))
}

#let name-width(card, inner) = {
  let face = card.face
  let corner = if face.corner == () { 0pt } else { measure(text(9.5pt, weight: 800, spans(face.corner))).width + 2.8mm }
  inner - corner - if face.badge == "" { 0pt } else { 5.6mm }
}

#let stats(card, width) = {
  let (face, style) = (card.face, styles.at(card.face.size))
  if face.stats == () { return none }
  let room = width / face.stats.len() - 1.2mm
  let cell(stat) = stack(
    spacing: 1mm,
    squeezed(text(style.stat, weight: 800, {
      inline(glyph(stat.icon, 0.85em, steel))
      h(0.18em)
      if stat.value == () { box(width: 0.9em, height: 0.7em, stroke: (bottom: 0.5pt + steel)) } else { spans(stat.value) }
    }), room),
    box(height: style.small * 0.7, align(horizon, squeezed(text(style.small, steel, weight: 500, stat.label), room))),
  )
  grid(
    columns: (1fr,) * face.stats.len(), align: center + horizon, fill: mist, inset: (y: 1.3mm),
    stroke: (x, _) => if x > 0 { (left: 0.6pt + white) },
    ..face.stats.map(cell),
  )
}

#let body(card, size) = {
  set text(size: size)
  set par(leading: 0.46em, spacing: 0.85em)
  for item in card.face.body { if item.type == "Band" { band(item) } else { paragraph(item) } }
}

#let footer-line(card) = {
  let (face, style) = (card.face, styles.at(card.face.size))
  let caption = capitals(face.caption, size: 1.15em) + if face.doubt != "" { " " + face.doubt }
  (caption, text(weight: 500, face.footer)).map(words => text(style.small, steel, words))
}

#let footer(card, inner) = {
  let (caption, words) = footer-line(card)
  let is-one-line = measure(caption).width + measure(words).width + 2mm <= inner
  block(width: 100%, inset: (x: padding, y: 1.2mm), stroke: (top: 0.4pt + rule), {
    if is-one-line { grid(columns: (1fr, auto), align: bottom, caption, words) } else {
      stack(spacing: 0.7mm, squeezed(caption, inner), squeezed(words, inner))
    }
  })
}

#let arrange-name(card, inner) = {
  let room = name-width(card, inner)
  let (largest, smallest) = (styles.at(card.face.size).name, card.smallest + 1)
  let height(size) = measure(name-block(card, size), width: room).height
  let word-width = widest(card.name_words, name-style(10pt)) / 10pt
  // One line if the type stays large enough, else two; three lines at the smallest size.
  let most-lines(size) = if size > largest * 0.8pt { 1 } else if size > smallest * 1pt { 2 } else { 3 }
  let tallest(size) = calc.max(size, smallest * 1pt) * (most-lines(size) * 1.02 + 0.1)
  let all = sizes(largest, smallest)
  let size = all.find(size => word-width * size <= room and height(size) <= tallest(size))
  if size == none { size = all.last() }
  let least = smallest * 1pt
  let overflow = if size >= least { none } else if word-width * least > room {
    (part: "name", word: widest-word(card.name_words, name-style(10pt)))
  } else { (part: "name", excess: 1 - tallest(least) / height(least)) }
  (size: size, overflow: overflow)
}

#let arrange-body(card, inner, room) = {
  let (style, least) = (styles.at(card.face.size), card.smallest * 1pt)
  // For each run of words: the words, their style, and the indent of its block, in em.
  let runs = card.face.body.zip(card.body_words).map(((item, words)) => {
    let indent = if item.type == "Band" { band-sign.em + 1.2 } else { 0 }
    let slant = if item.at("style", default: "") == "story" { "italic" } else { "normal" }
    (
      (words.all, body => text(10pt, style: slant, body), indent),
      (words.bold, body => text(10pt, weight: 700, body), indent),
    )
  }).join(default: ())
  let needs = runs.map(((words, style, indent)) => widest(words, style) / 10pt + indent)
  let word-width = calc.max(0, ..needs)
  let height(size) = measure(body(card, size), width: inner).height
  let all = sizes(style.body, card.smallest)
  // A picture keeps its usual height until the text is a point above its smallest size.
  let kept(size) = if card.face.photo == none { 0pt } else if size > least + 1pt { style.photo } else { style.photo * 0.6 }
  let size = all.find(size => word-width * size <= inner and height(size) <= room - kept(size))
  if size == none { size = all.last() }
  let overflow = if size >= least { none } else if word-width * least > inner {
    let (words, style, _) = runs.at(needs.position(need => need == word-width))
    (part: "body", word: widest-word(words, style))
  } else { (part: "body", excess: 1 - (room - kept(least)) / height(least)) }
  (size: size, spare: room - height(size), overflow: overflow)
}

// Needs context.
#let arrange(card) = {
  let (width, height) = card.millimetres.map(side => side * 1mm - 2 * margin)
  let inner = width - 2 * padding
  let name = arrange-name(card, inner)
  let parts = (
    header: header(card, block(inset: (y: 0.7mm), name-block(card, name.size))),
    stats: stats(card, width),
    footer: footer(card, inner),
  )
  let taken = parts.values().map(part => measure(part, width: width).height).sum()
  let text = arrange-body(card, inner, height - taken - 2 * padding)
  let footer-width = measure(footer-line(card).last()).width
  let overflows = (
    name.overflow,
    text.overflow,
    if footer-width * 0.9 > inner { (part: "footer", excess: 1 - inner / footer-width) },
  )
  (..parts, size: text.size, spare: text.spare, overflows: overflows.filter(each => each != none))
}

#let motif(face, width, height) = {
  let tint = if face.color in ("white", "yellow") { strong-of(face.color).darken(25%) } else { strong-of(face.color) }
  let side = calc.min(height * 0.66, width * 0.42)
  for ring in range(1, 5) {
    place(center + horizon, polygon.regular(vertices: 6, size: side * (1.1 + ring * 0.62), stroke: 0.9pt + white.transparentize(ring * 15%)))
  }
  place(center + horizon, glyph(face.motif, side, tint))
}

#let art(face, width, height) = block(width: width, height: height, clip: true, fill: pale-of(face.color), {
  if face.photo == none { motif(face, width, height) } else { photo(face.photo, width: width, height: height, fit: "cover") }
  if face.sign != none { place(bottom + right, pad(0.8mm, drawing(face.sign, 6.5mm))) }
})

#let draw-card(card, plan) = {
  let (width, height) = card.millimetres.map(side => side * 1mm - 2 * margin)
  let has-photo = card.face.photo != none
  let art-height = calc.min(plan.spare - if has-photo { 0mm } else { 1.5mm }, width * if has-photo { 1 } else { 0.78 })
  pad(margin, block(width: width, height: height, radius: 1.8mm, clip: true, stroke: 0.7pt + ink, {
    stack(
      plan.header,
      if has-photo or art-height > 8mm { art(card.face, width, art-height) },
      plan.stats,
      block(width: 100%, inset: padding, body(card, plan.size)),
    )
    place(bottom, plan.footer)
  }))
}
