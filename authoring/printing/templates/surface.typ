// A map at one inch a space, so that pixels an inch are pixels a space.
#import "common.typ": *
#show: house-style

#let (width, height) = data.size.map(spaces => spaces * 1in)
#set page(width: width, height: height, margin: 0pt)
#place(drawing(data.drawing, width))
