// What stands in place of a picture, on cards and on the cover.
#import "common.typ": *

#let rays(count, reach, fill, turn: 0deg) = place(center + horizon, box(width: 0pt, height: 0pt, {
  let step = 360deg / count
  let at(angle) = (reach * calc.sin(angle + turn), reach * calc.cos(angle + turn))
  place(top + left, curve(fill: fill, ..range(count).map(ray => (
    curve.move((0pt, 0pt)), curve.line(at((ray - 0.25) * step)), curve.line(at((ray + 0.25) * step)), curve.close(mode: "straight"),
  )).flatten()))
}))

#let hexagon(size, ..style) = place(center + horizon, polygon.regular(vertices: 6, size: size, ..style))

// Rings of light, from a dark edge to a bright middle.
#let glow(color, width, height) = {
  let (dark, bright) = if color == "red" { (rgb("#2b0f10"), rgb("#ec7a24")) } else {
    (strong-of(color).darken(65%), strong-of(color).lighten(40%))
  }
  let middle = strong-of(color).darken(12%)
  let shades = gradient.linear(dark, middle, bright)
  place(top + left, rect(width: width, height: height, fill: dark))
  let side = calc.sqrt(width.pt() * height.pt()) * 1pt
  for ring in range(1, 9) { hexagon(side * (1.9 - ring * 0.165), fill: shades.sample(ring * 12.5%)) }
}

// Busts on the bottom edge, the first in front and the others behind it on both sides.
#let lineup(busts, width, height) = {
  let pairs = calc.floor(busts.len() / 2)
  let side = calc.min(height * 0.97, width * (0.95, 0.7, 0.64).at(pairs))
  for (index, bust) in busts.enumerate().rev() {
    let (rank, way) = (calc.ceil(index / 2), if calc.odd(index) { -1 } else { 1 })
    let size = side * (1, 0.74, 0.52).at(rank)
    let reach = if rank == 0 { 0pt } else { calc.min(side * (0.56, 0.98).at(rank - 1), width * if rank < pairs { 0.27 } else { 0.5 } - size * if rank < pairs { 0 } else { 0.3 }) }
    let shift = if busts.len() == 2 { side * 0.2 } else { 0pt }
    place(bottom + center, dx: way * reach + shift, drawing(bust, size))
  }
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

// An icon on a plate. `seed` is any number; it makes cards of one deck differ a little.
#let crest(icon, color, seed, width, height) = {
  let tint = strong-of(color).darken(if color in ("white", "yellow") { 25% } else { 0% })
  let side = calc.min(height * 0.92, width * 0.66)
  place(top + left, rect(width: width, height: height, fill: pale-of(color)))
  rays(8 + 2 * calc.rem(seed, 7), width + height, tint.mix((pale-of(color), 450%)), turn: seed * 1deg)
  hexagon(side * 1.1, fill: white)
  hexagon(side, fill: tint)
  place(center + horizon, glyph(icon, side * 0.56, white))
}
