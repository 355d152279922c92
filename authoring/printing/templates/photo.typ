// A picture by itself, with a longer side of one inch.
#import "common.typ": *

#set page(width: auto, height: auto, margin: 0pt, fill: none)
#context {
  let size = measure(photo(data.photo))
  photo(data.photo, ..if size.width > size.height { (width: 1in) } else { (height: 1in) })
}
