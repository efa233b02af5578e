// Cuts the site's fonts down to the letters and weights that it uses, so that they reach a phone with the stylesheet.
// Run it after changing either, and commit what it writes.
import { copyFile, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'

import subsetFont from 'subset-font'

import { root } from './run.mjs'

/** Spanish, Basque, French and English. Any other letter is shown in the device's own font. */
const LETTERS = `${String.fromCodePoint(...Array.from({ length: 224 }, (_, nth) => 32 + nth))}Œœ–—‘’“”•…€−\u202f`

const FONTS = {
  fraunces: ['fraunces-latin-soft-normal.woff2', { wght: 500, SOFT: 100 }],
  figtree: ['figtree-latin-wght-normal.woff2', { wght: { min: 400, max: 700, default: 400 } }],
}

for (const [name, [file, variationAxes]] of Object.entries(FONTS)) {
  const source = path.join(root, 'node_modules/@fontsource-variable', name)
  const target = path.join(root, 'src/ui/site/fonts', name)
  const whole = await readFile(path.join(source, 'files', file))
  await writeFile(
    `${target}.woff2`,
    await subsetFont(whole, LETTERS, { targetFormat: 'woff2', variationAxes }),
  )
  await copyFile(path.join(source, 'LICENSE'), `${target}.LICENSE`)
}
