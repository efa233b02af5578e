import localFont from 'next/font/local'

const display = localFont({
  src: '../../../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-soft-normal.woff2',
  variable: '--font-fraunces',
  weight: '100 900',
  adjustFontFallback: 'Times New Roman',
})

const text = localFont({
  src: '../../../node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
  variable: '--font-figtree',
  weight: '300 900',
})

export const fontVariables = `${display.variable} ${text.variable}`
