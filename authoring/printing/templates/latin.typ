// Which of some font families have Latin letters. One that has none draws the same box for each.
#import "common.typ": data, outline-of

#let has-latin(family) = {
  let outlines = ("a", "l", "y").map(letter => outline-of(text(font: family, fallback: false, letter)))
  outlines.dedup().len() > 1
}

#context [#metadata(data.families.map(has-latin)) <answer>]
