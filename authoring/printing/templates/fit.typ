#import "common.typ": *
#import "card.typ": arrange
#show: house-style

#context [#metadata(data.cards.map(card => arrange(card).overflows)) <answer>]
