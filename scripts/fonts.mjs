// Cuts the site's fonts down to the letters and weights that it uses, so that they reach a phone with the stylesheet.
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'

import { root } from './run.mjs'

export const FONTS_FOLDER = 'node_modules/.fonts'

/** Spanish, Basque, French and English. Any other letter is shown in the device's own font. */
const LETTERS = `${String.fromCodePoint(...Array.from({ length: 224 }, (_, nth) => 32 + nth))}Œœ–—‘’“”•…€−\u202f`

const FONTS = {
  display: ['fraunces/files/fraunces-latin-soft-normal.woff2', { wght: 500, SOFT: 100 }],
  text: ['figtree/files/figtree-latin-wght-normal.woff2', { wght: { min: 400, max: 700, default: 400 } }],
}

export async function subsetFonts() {
  const { default: subsetFont } = await import('subset-font')
  await mkdir(path.join(root, FONTS_FOLDER), { recursive: true })
  for (const [name, [file, variationAxes]] of Object.entries(FONTS)) {
    const whole = await readFile(path.join(root, 'node_modules/@fontsource-variable', file))
    const subset = await subsetFont(whole, LETTERS, { targetFormat: 'woff2', variationAxes })
    await writeFile(path.join(root, FONTS_FOLDER, `${name}.woff2`), subset)
  }
}
