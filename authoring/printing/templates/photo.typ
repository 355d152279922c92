#import "common.typ": *

#photo(data.photo, width: 5cm, height: 3cm, fit: "cover")
