// A card whose text is too long is printed with tiny type, so the text is given again.
#import "pages.typ": *
#import "sheet.typ": blocks, section-heading
#show: printed
#show: breaking-long-words

#section-heading(data.words.at("Too long for its card"), "alert")
#for card in data.cards {
  block(above: 5mm, sticky: true, text(12pt, weight: 800, own(card.name)) + h(3mm) + text(steel, own(card.footer)))
  blocks(card.body)
}
