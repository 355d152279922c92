// What stands in place of a picture, on cards and on the cover.
#import "common.typ": *

#let hexagon(size, ..style) = place(center + horizon, polygon.regular(vertices: 6, size: size, ..style))

// Rings of light, from a dark edge to a bright middle.
#let glow(color, width, height) = {
  let (dark, bright) = if color == "red" { (rgb("#1d0a0b"), rgb("#f7a13a")) } else {
    (strong-of(color).darken(78%), strong-of(color).lighten(72%))
  }
  let middle = strong-of(color).darken(12%)
  let shades = gradient.linear(dark, middle, bright)
  place(top + left, rect(width: width, height: height, fill: dark))
  let side = calc.sqrt(width.pt() * height.pt()) * 1pt
  for ring in range(1, 9) { hexagon(side * (1.62 - ring * 0.125), fill: shades.sample(ring * 12.5%)) }
}

// Busts on the bottom edge. The first is the largest, and the others flank it.
#let lineup(busts, width, height) = {
  let (leader, ..others) = busts
  let side = calc.min(height * 0.97, width * 1.02)
  // Where there is no room beside the leader, the others stand in front of it.
  let is-crowded = width < side * 1.5
  let (sizes, reaches) = if is-crowded { ((0.42, 0.32), (0.36, 0.19)) } else { ((0.8, 0.62), (0.68, 1.2)) }
  let shift = if others.len() == 1 and not is-crowded { side * 0.28 } else { 0pt }
  let flank = others.enumerate().map(((index, bust)) => {
    let (rank, way) = (calc.floor(index / 2), if calc.even(index) { -1 } else { 1 })
    let reach = if is-crowded { width * reaches.at(rank) } else { calc.min(side * reaches.at(rank), width * 0.42) }
    place(bottom + center, dx: way * reach + shift, drawing(bust, side * sizes.at(rank)))
  })
  let middle = place(bottom + center, dx: shift, drawing(leader, side))
  if is-crowded { middle + flank.join() } else { flank.rev().join() + middle }
}

// Weapons, one above the other.
#let rack(drawings, width, height) = {
  let row = height / drawings.len()
  for (index, weapon) in drawings.enumerate() {
    let size = calc.min(width * 0.96, row * 1.9)
    let turn = if drawings.len() > 1 or row > size * 0.62 { -12deg } else { 0deg }
    place(center + horizon, dy: (index + 0.5) * row - height / 2, rotate(turn, drawing(weapon, size)))
  }
}

// Demons or weapons on their background. A weapon's drawing is wider than it is tall.
#let scene(drawings, color, width, height) = {
  let (.., across, down) = drawings.first().frame
  glow(color, width, height)
  if across == down { lineup(drawings, width, height) } else { rack(drawings, width, height) }
}

// An icon on a plate.
#let crest(icon, color, width, height) = {
  let side = calc.min(height * 0.8, width * 0.58)
  glow(color, width, height)
  hexagon(side, fill: ink, stroke: side * 0.03 + white)
  place(center + horizon, glyph(icon, side * 0.54, white))
}
