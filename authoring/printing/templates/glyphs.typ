// Typst draws a box for a character that no font has, without a warning. So look for that box.
#import "common.typ": *
#show: house-style

#context {
  let missing = outline-of("\u{10FFFD}")
  [#metadata(data.characters.filter(character => outline-of(character) == missing)) <answer>]
}
