/** Literal colours, so that a drawing looks the same outside the site's stylesheet. */
export const PALETTE = {
  ink: '#27362f',
  paper: '#fffdf8',
  sand: '#f0e6d4',
  kraft: '#e2c398',
  sage: '#a9bfa3',
  terra: '#d98a68',
  honey: '#ecc574',
  sky: '#b4cdd4',
  rose: '#eebcb0',
}

export type Colour = keyof typeof PALETTE
