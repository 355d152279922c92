// The text of cards, to cut out and put into the sleeve of the real card.
#import "pages.typ": *
#import "card.typ": body
#show: printed

#let (width, height) = data.cards.first().millimetres.map(side => side * 1mm - 2mm)
#let across = calc.floor((paper-width - 26mm) / width)

#let slip(card, size) = block(
  width: width, inset: 1.7mm, spacing: 0pt, breakable: false,
  stroke: (paint: steel, thickness: 0.3pt, dash: "dashed"), hyphenated(breaking-long-words({
    let face = card.face
    let source = (face.original, face.footer, face.doubt).filter(each => each not in ("", face.name))
    block(below: 0.9mm, { set par(leading: 0.3em); text(size * 1.15, weight: 800, own(face.name)) })
    if source != () { block(spacing: 0.9mm, squeezed(text(5.5pt, steel, source.map(own).join(" · ")), width - 3.4mm)) }
    block(above: 1.3mm, width: 100%, inset: (top: 1.3mm), stroke: (top: 0.7pt + strong-of(face.color)), body(card, size))
  })),
)

#set page(margin: (x: (paper-width - across * width) / 2, y: 12mm), footer: none, background: side-line(false))
#columns(across, gutter: 0pt, for card in data.cards {
  context {
    // It should leave the card's picture and numbers free, and must fit the sleeve.
    let sizes = range(card.smallest * 2 + 3, 5, step: -1).map(half => half * 0.5pt)
    let room(size) = if size > card.smallest * 1pt { height * 0.55 } else { height }
    let size = sizes.find(size => measure(slip(card, size)).height <= room(size))
    slip(card, if size == none { sizes.last() } else { size })
  }
})
