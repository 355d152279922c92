// A booklet's cover. Its picture takes all the room that the words leave.
#import "pages.typ": *
#import "art.typ": crest, scene
#import "sheet.typ": banner, blocks, section-heading
#show: printed
#show: breaking-long-words

#let wrapping(body, room) = context box(width: calc.min(measure(body).width + 0.1pt, room), body)

#let contents = {
  // The link is made to lead to its page when the runs of pages are joined.
  let entry((heading, page)) = link("page:" + str(page), grid(
    columns: (auto, 1fr, auto), column-gutter: 1.5mm, align: bottom,
    wrapping(text(weight: 600, own(heading)), text-width / 2 - 22mm), repeat(text(rule)[.], gap: 0.25em), str(page),
  ))
  section-heading(data.words.Contents, "rules")
  let half = calc.ceil(data.contents.len() / 2)
  let rows = range(half).map(row => (row, row + half).map(at => if at < data.contents.len() { entry(data.contents.at(at)) }))
  block(above: 3mm, grid(columns: (1fr, 1fr), column-gutter: 9mm, row-gutter: 2.6mm, ..rows.flatten()))
}

#let words = {
  block(above: -0.1mm, banner(data.small_print, data.title, 38pt))
  set text(11pt)
  pad(x: 5mm, top: 2mm, {
    prose(data.description)
    for chapter in data.chapters {
      if chapter.title != data.title { block(above: 7mm, sticky: true, text(17pt, weight: 800, own(chapter.title))) }
      blocks(chapter.blocks)
    }
    block(above: 8mm, contents)
  })
}

#context {
  let height = calc.max(text-height - measure(words, width: text-width).height - 1mm, 78mm)
  block(width: 100%, height: height, fill: ink, clip: true, below: 0pt, {
    if data.photo != none { photo(data.photo, width: 100%, height: 100%, fit: "cover") } else if data.art != () {
      scene(data.art, "red", text-width, height)
    } else { crest(data.motif, "red", text-width, height) }
  })
  words
}
