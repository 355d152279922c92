// A card. `arrange` chooses its type sizes; printing and the card-overflow rule both use it.
#import "common.typ": *
#import "art.typ": crest, hexagon, scene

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

// Whether the words fit a width once the long ones are hyphenated. A measure never exceeds its room.
#let fit-hyphenated(words, style, room) = words == () or measure(hyphenated(style(words.join(linebreak()))), width: room).width < room
#let too-wide(words, style, room) = words.find(word => not fit-hyphenated((word,), style, room))

#let name-style(size) = body => text(size: size, weight: 800, body)
#let name-block(card, size, is-split) = {
  set par(leading: 0.32em)
  let name = name-style(size)(own(card.face.name))
  if is-split { hyphenated(name) } else { name }
}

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
    box(height: style.small * 0.7, align(horizon, squeezed(text(style.small, steel, weight: 500, own(stat.label)), room))),
  )
  grid(
    columns: (1fr,) * face.stats.len(), align: center + horizon, fill: mist, inset: (y: 1.3mm),
    stroke: (x, _) => if x > 0 { (left: 0.6pt + white) },
    ..face.stats.map(cell),
  )
}

#let body(card, size, is-split: false) = {
  set text(size: size)
  set par(leading: 0.46em, spacing: 0.85em)
  let blocks = for item in card.face.body { if item.type == "Band" { band(item) } else { paragraph(item) } }
  if is-split { hyphenated(blocks) } else { blocks }
}

#let footer-line(card) = {
  let (face, style) = (card.face, styles.at(card.face.size))
  let caption = capitals(face.caption, size: 1.15em) + if face.doubt != "" { " " + own(face.doubt) }
  (caption, text(weight: 500, own(face.footer))).map(words => text(style.small, steel, words))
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
  let word-width = widest(card.name_words, name-style(10pt)) / 10pt
  // A name is hyphenated only if one of its words is too wide.
  let is-split(size) = word-width * size > room
  let fits-across(size) = not is-split(size) or fit-hyphenated(card.name_words, name-style(size), room)
  let height(size) = measure(name-block(card, size, is-split(size)), width: room).height
  // One line if the type stays large enough, else two; three lines at the smallest size.
  let most-lines(size) = if size > largest * 0.8pt and not is-split(size) { 1 } else if size > smallest * 1pt { 2 } else { 3 }
  let tallest(size) = calc.max(size, smallest * 1pt) * (most-lines(size) * 1.02 + 0.1)
  let all = sizes(largest, smallest)
  let size = all.find(size => fits-across(size) and height(size) <= tallest(size))
  if size == none { size = all.last() }
  let least = smallest * 1pt
  let overflow = if size >= least { none } else if not fits-across(least) {
    (part: "name", word: too-wide(card.name_words, name-style(least), room))
  } else { (part: "name", excess: 1 - tallest(least) / height(least)) }
  (block: name-block(card, size, is-split(size)), overflow: overflow)
}

#let arrange-body(card, inner, room) = {
  let (style, least) = (styles.at(card.face.size), card.smallest * 1pt)
  // For each run of words: the words, their style at a size, and the indent of its block, in em.
  let runs = card.face.body.zip(card.body_words).map(((item, words)) => {
    let indent = if item.type == "Band" { band-sign.em + 1.2 } else if item.text.any(is-item) { list-indent.em } else { 0 }
    let slant = if item.at("style", default: "") == "story" { "italic" } else { "normal" }
    (
      (words.all, size => body => text(size, style: slant, body), indent),
      (words.bold, size => body => text(size, weight: 700, body), indent),
    )
  }).join(default: ())
  let word-width = calc.max(0, ..runs.map(((words, style, indent)) => widest(words, style(10pt)) / 10pt + indent))
  let has-long-word = runs.any(((words, ..)) => words.any(word => word.contains(long-word)))
  let fits-across(size, is-split) = word-width * size <= inner or is-split and runs.all(
    ((words, style, indent)) => fit-hyphenated(words, style(size), inner - indent * size),
  )
  let height(size, is-split) = measure(body(card, size, is-split: is-split), width: inner).height
  // A picture keeps its usual height until the text is a point above its smallest size.
  // Our own drawings give way sooner.
  let kept(size) = if card.has_photo { style.photo * if size > least + 1pt { 1 } else { 0.6 } } else {
    if card.has_art and size > least + 1pt { style.photo * 0.85 } else { 0pt }
  }
  // At each size, hyphens are tried before the next smaller one.
  let tries = sizes(style.body, card.smallest).map(size => ((size, false),) + if has-long-word { ((size, true),) }).join()
  let found = tries.find(try => fits-across(..try) and height(..try) <= room - kept(try.first()))
  let (size, is-split) = if found == none { tries.last() } else { found }
  let overflow = if size >= least { none } else if not fits-across(least, true) {
    let words = runs.map(((words, style, indent)) => too-wide(words, style(least), inner - indent * least))
    (part: "body", word: words.find(word => word != none))
  } else { (part: "body", excess: 1 - (room - kept(least)) / height(least, true)) }
  (block: body(card, size, is-split: is-split), spare: room - height(size, is-split), overflow: overflow)
}

// Needs context.
#let arrange(card) = {
  let (width, height) = card.millimetres.map(side => side * 1mm - 2 * margin)
  let inner = width - 2 * padding
  let name = arrange-name(card, inner)
  let parts = (
    header: header(card, block(inset: (y: 0.7mm), name.block)),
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
  (..parts, body: text.block, spare: text.spare, overflows: overflows.filter(each => each != none))
}

#let art(face, width, height) = block(width: width, height: height, clip: true, fill: pale-of(face.color), {
  if face.photo != none { photo(face.photo, width: width, height: height, fit: "cover") } else if face.art != () {
    scene(face.art, face.color, width, height)
  } else { crest(face.motif, face.color, width, height) }
  if face.sign != none { place(bottom + end, pad(0.8mm, drawing(face.sign, 6.5mm))) }
})

#let framed(card, fill, body) = {
  let (width, height) = card.millimetres.map(side => side * 1mm - 2 * margin)
  pad(margin, block(width: width, height: height, radius: 1.8mm, clip: true, fill: fill, stroke: 0.7pt + ink, align(start, body(width, height))))
}

#let draw-card(card, plan) = framed(card, white, (width, _) => {
  let art-height = calc.min(plan.spare - if card.has_photo { 0mm } else { 1mm }, width * if card.has_photo { 1 } else { 0.9 })
  stack(
    plan.header,
    if card.has_photo or art-height > 8mm { art(card.face, width, art-height) },
    plan.stats,
    block(width: 100%, inset: padding, plan.body),
  )
  place(bottom, plan.footer)
})

// It shows only the deck, so that no card can be told from behind.
#let draw-back(card, game) = {
  let (name, color, icon) = card.face.back
  let tint = strong-of(color).darken(if color in ("white", "yellow") { 25% } else { 0% })
  framed(card, tint.darken(55%), (width, height) => {
    for ring in range(7, 0, step: -1) { hexagon(width * (0.5 + ring * 0.22), fill: tint.darken(ring * 8%)) }
    hexagon(width * 0.66, fill: tint, stroke: width * 0.016 + white)
    place(center + horizon, glyph(icon, width * 0.34, white))
    set text(fill: white)
    place(center + horizon, dy: height * 0.31, squeezed(text(width * 0.125, weight: 800, own(upper(name))), width * 0.84))
    place(center + horizon, dy: -height * 0.39, text(width * 0.055, weight: 600, tracking: 0.08em, game))
  })
}
