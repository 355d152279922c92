// Type, color, icons and drawings. Everything from data.json is a string, so it is never markup.
#let data = json("data.json")

#let ink = rgb("#17191d")
#let steel = rgb("#5c6470")
#let mist = rgb("#eef0f2")
#let rule = rgb("#b4bac3")
#let accent = rgb("#b3261e")
#let strong-of(color) = rgb(data.paints.at(color).at(0))
#let pale-of(color) = rgb(data.paints.at(color).at(1))
#let on-strong(color) = rgb(data.paints.at(color).at(2))

#let is-rtl = data.at("is_rtl", default: false)

// A pack's font wins for the scripts that it covers. Digits and punctuation go with Latin letters.
#let fonts = {
  let (before, after) = data.at("fonts", default: (before: (), after: ()))
  let first((name, has-latin)) = if has-latin { name } else { (name: name, covers: regex("[^\p{Latin}\p{Common}]")) }
  (..before.map(first), "Fira Sans", ..after)
}

#let house-style(body) = {
  set text(
    font: fonts, stretch: 75%, size: 9pt, fill: ink,
    lang: data.lang, dir: if is-rtl { rtl } else { ltr }, hyphenate: false, overhang: false,
  )
  set par(leading: 0.5em, spacing: 0.75em)
  body
}

#let long-word = regex("\p{L}{10,}")

#let hyphenated(body, words: long-word) = {
  show words: set text(hyphenate: true)
  body
}

// A word that is wider than a column would run off the page.
#let breaking-long-words(body) = {
  show regex("[^\\s\u{200B}]{34,}"): word => word.text.clusters().chunks(11).map(array.join).join("\u{200B}")
  body
}

#let outline-of(character) = (
  measure(text(top-edge: "bounds", bottom-edge: "baseline", character)),
  measure(text(top-edge: "baseline", bottom-edge: "bounds", character)),
)

#let rtl-word = regex("[\p{Hebrew}\p{Arabic}\p{Syriac}\p{Thaana}\p{Nko}]+")
#let any-word = regex("\p{L}[\p{L}\p{M}]*")
#let isolate = regex("\u{2068}[^\u{2068}\u{2069}]*\u{2069}")

// Whether some words run against the page's direction, as an untranslated text may.
#let runs-against(words) = {
  if not is-rtl and not words.contains(rtl-word) { return false }
  // Names and whole sentences that keep their own direction do not count, if anything else is left.
  for _ in range(3) {
    let outside = words.replace(isolate, "")
    if outside.contains(any-word) { words = outside }
  }
  let all = words.matches(any-word)
  if all == () { return false }
  let agrees(word) = word.text.contains(rtl-word) == is-rtl
  not agrees(all.first()) and all.filter(agrees).len() < all.len() * 0.34
}

#let (turn-round, turn-back) = (if is-rtl { "\u{2066}" } else { "\u{2067}" }, "\u{2069}")

// Some words in their own direction.
#let own(words) = if type(words) == str and runs-against(words) { turn-round + words + turn-back } else { words }

// For our own words only: the author's text keeps its letter case.
#let capitals(words, ..style) = text(weight: 700, tracking: if is-rtl { 0em } else { 0.04em }, ..style, smallcaps(all: true, own(words)))

#let glyph(name, size, fill) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path fill-rule='evenodd' fill='"
      + fill.to-hex() + "' d='" + data.icons.at(name) + "'/></svg>",
  ),
  format: "svg", width: size, height: size, alt: name,
)

#let photo(source, ..options) = image(read(source.file, encoding: none), ..options)

// One line, shrunk if it is wider than its room.
#let squeezed(body, room) = context {
  let width = measure(body).width
  if width <= room { return box(body) }
  box(scale(room / width * 100%, reflow: true, box(width: width + 0.01pt, body)))
}

#let drawing(source, width) = {
  let (frame-left, frame-top, frame-width, frame-height) = source.frame
  let unit = width / frame-width
  box(width: width, height: unit * frame-height, {
    place(top + left, image(source.file, width: width, height: unit * frame-height))
    for label in source.labels {
      let words = text(size: unit * label.size, fill: rgb(label.color), weight: if label.bold { 700 } else { 400 }, own(label.text))
      let room = unit * label.room
      place(
        top + left, dx: unit * (label.x - frame-left) - room / 2, dy: unit * (label.y - frame-top - label.size),
        rotate(label.turn * 1deg, box(width: room, height: unit * label.size * 2, align(center + horizon, squeezed(words, room)))),
      )
    }
  })
}

#let inline(body) = box(height: 0.7em, align(horizon, body))

#let span(piece) = {
  if type(piece) == str { return piece }
  if piece.type == "ListItem" { return linebreak() + "• " + piece.text.map(span).join() }
  if piece.type == "Styled" {
    // Italic inside a story, which is italic itself, is upright.
    return context {
      let is-italic = piece.is_italic != (text.style == "italic")
      let weight = if not piece.is_bold { text.weight } else if is-italic { 600 } else { 700 }
      text(style: if is-italic { "italic" } else { "normal" }, weight: weight, piece.text)
    }
  }
  if piece.type == "Drawing" { return context inline(drawing(piece, 1.25em.to-absolute())) }
  if piece.type == "Photo" { return inline(photo(piece, width: 1.1em, height: 1.1em, fit: "contain")) }
  if piece.type == "DieIcon" {
    let (fill, pip) = if piece.color == "black" { (black, white) } else {
      (strong-of(piece.color), on-strong(piece.color))
    }
    let die = rect(width: 1.25em, height: 1.25em, radius: 0.25em, inset: 0pt, fill: fill, stroke: 0.05em + ink,
      place(center + horizon, glyph("damage", 0.75em, pip)))
    return box(height: 0.9em, baseline: 0.15em, align(horizon, pad(right: 0.2em, die)))
  }
  if piece.name not in data.icons {
    return highlight(fill: none, stroke: 0.05em + steel, radius: 0.15em, extent: 0.08em, text(weight: 600, piece.name))
  }
  context inline(glyph(piece.name, 1.05em, text.fill))
}

#let is-item(piece) = type(piece) != str and piece.type == "ListItem"
#let words-of(pieces) = pieces.map(piece => if type(piece) == str { piece } else if piece.type == "Styled" { piece.text }).join(default: "") + ""

#let spans(pieces) = {
  if not runs-against(words-of(pieces)) { return pieces.map(span).join() }
  // A direction ends with its line.
  let again(piece) = if type(piece) == str { piece.replace("\n", turn-back + "\n" + turn-round) } else { piece }
  turn-round + pieces.map(again).map(span).join() + turn-back
}

#let story(body) = text(style: "italic", fill: rgb("#3c424b"), body)

#let list-indent = 0.95em
#let typed-list = regex("^([-–•*]|\d+[.)]) ")

// Text that may have lists, after a lead in bold.
#let prose(pieces, lead: (), style: body => body) = {
  let opening = pieces.slice(0, (pieces.position(is-item), pieces.len()).find(at => at != none))
  let words = words-of(opening)
  let joint = if opening == () { none } else if words.contains(typed-list) { linebreak() } else { " " }
  let body = if opening != () { style(spans(opening)) }
  if lead != () {
    body = text(weight: 700, spans(lead)) + joint + body
    if joint == " " and runs-against(words-of(lead)) and runs-against(words) { body = turn-round + body + turn-back }
  }
  if opening.len() == pieces.len() { return if body != none { par(body) } }
  context block(spacing: par.spacing, {
    set par(spacing: 0.6em)
    set block(spacing: 0.6em)
    if body != none { block(sticky: true, body) }
    let plain = ()
    for piece in pieces.slice(opening.len()) {
      if not is-item(piece) { plain.push(piece); continue }
      if plain != () { par(style(spans(plain))); plain = () }
      grid(columns: (list-indent, 1fr), text(accent, weight: 700)[•], style(spans(piece.text)))
    }
    if plain != () { par(style(spans(plain))) }
  })
}

#let paragraph(item) = prose(item.text, lead: item.lead, style: (
  plain: body => body,
  story: story,
  aside: body => text(fill: steel, body),
  caption: body => context box(text(calc.max(text.size * 0.75, calc.min(text.size, 6pt)), steel, body)),
).at(item.style))

#let band-sign = 2.5em

#let band(item) = block(
  width: 100%, fill: pale-of(item.color), radius: 0.3em, inset: 0.4em, spacing: 0.4em, breakable: false,
  grid(
    columns: (band-sign, 1fr), column-gutter: 0.4em, align: horizon,
    context drawing(item.sign, band-sign.to-absolute()),
    grid(
      columns: 1fr, inset: (y: 0.36em), stroke: (_, y) => if y > 0 { (top: 0.06em + strong-of(item.color)) },
      ..item.lines.map(spans),
    ),
  ),
)

// Slanted bars, our one ornament.
#let stripes(count, height, fill) = stack(
  dir: ltr,
  ..range(count).map(_ => polygon(
    fill: fill, (height * 0.6, 0pt), (height * 1.3, 0pt), (height * 0.7, height), (0pt, height),
  )),
)
