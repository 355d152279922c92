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

#let house-style(body) = {
  set text(
    font: "Fira Sans", stretch: 75%, size: 9pt, fill: ink,
    lang: data.at("lang", default: "en"), hyphenate: false, overhang: false,
  )
  set par(leading: 0.5em, spacing: 0.75em)
  body
}

// For our own words only: the author's text keeps its letter case.
#let capitals(words, ..style) = text(weight: 700, tracking: 0.04em, ..style, smallcaps(all: true, words))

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
    set text(dir: ltr)
    place(top + left, image(bytes(source.svg), format: "svg", width: width, height: unit * frame-height))
    for label in source.labels {
      let words = text(size: unit * label.size, fill: rgb(label.color), weight: if label.bold { 700 } else { 400 }, label.text)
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

#let spans(pieces) = pieces.map(span).join()

#let story(body) = text(style: "italic", fill: rgb("#3c424b"), body)

#let paragraph(item) = {
  let body = spans(item.text)
  if item.style == "story" { body = story(body) }
  if item.style == "aside" { body = text(fill: steel, body) }
  if item.style == "caption" { body = context box(text(calc.max(text.size * 0.75, calc.min(text.size, 6pt)), steel, body)) }
  par(if item.lead != () { text(weight: 700, spans(item.lead)) + " " } + body)
}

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
