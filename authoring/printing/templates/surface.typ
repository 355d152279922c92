// A map at one inch per space, so that pixels per inch equal pixels per space.
#import "common.typ": *
#show: house-style

#let (width, height) = data.size.map(spaces => spaces * 1in)
#set page(width: width, height: height, margin: 0pt, fill: none)
#place(drawing(data.drawing, width))
