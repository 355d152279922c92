// The first page of an operation: its story, its rules and its branches.
#import "pages.typ": *
#import "sheet.typ": banner, blocks, section-heading
#show: printed
#show: breaking-long-words

#let chapter = data.chapter
#banner("", heading(own(chapter.title)), 25pt, picture: chapter.photo)
#set text(11pt)
#set par(spacing: 1.3em)
#blocks(chapter.blocks)

#if chapter.branches != () {
  let key(words, color, dash) = box({
    inline(line(length: 8mm, stroke: (paint: strong-of(color), thickness: 2pt, dash: dash)))
    h(1.5mm)
    own(data.words.at(words))
  })
  block(above: 8mm, below: 2mm, sticky: true, {
    section-heading(data.words.at("Course of the operation"), "branch")
    text(9pt, key("Marines win", "green", none) + h(7mm) + key("Invader wins", "red", (4.5pt, 3pt)))
  })
  for part in chapter.branches { block(spacing: 0pt, drawing(part, text-width)) }
}
