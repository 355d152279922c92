kind: pack
format: 1
id: kept
title: Kept
game: doom-2016
required_languages: [pl]
checks: {untraced-terrain: off}
