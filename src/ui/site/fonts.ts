// The files are made by scripts/fonts.mjs. A font that comes late waits for the next page, so that no text moves.
import localFont from 'next/font/local'

const display = localFont({
  src: './fonts/fraunces.woff2',
  variable: '--font-fraunces',
  weight: '400 700',
  display: 'optional',
  adjustFontFallback: 'Times New Roman',
})

const text = localFont({
  src: './fonts/figtree.woff2',
  variable: '--font-figtree',
  weight: '400 700',
  display: 'optional',
})

export const fontVariables = `${display.variable} ${text.variable}`
