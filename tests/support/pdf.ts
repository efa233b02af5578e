// Reads a PDF as a viewer and a scanner would: rendered by PDFium, decoded by ZXing.
import { readFileSync } from 'node:fs'

import { PDFiumLibrary } from '@hyzyla/pdfium'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'

// Left to itself, it downloads its WebAssembly.
prepareZXingModule({
  overrides: { wasmBinary: readFileSync('node_modules/zxing-wasm/dist/reader/zxing_reader.wasm') },
})
export { readBarcodes }

const pdfium = await PDFiumLibrary.init()

/** The coarser of the two resolutions that label printers have. */
const DPI = 203
const MM_PER_INCH = 25.4

/** The part of the page that has ink, in millimetres. */
function inkedArea({ data, width, height }) {
  const area = { left: width, top: height, right: 0, bottom: 0 }
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (data[pixel * 4] > 127) continue
    const [x, y] = [pixel % width, Math.floor(pixel / width)]
    area.left = Math.min(area.left, x)
    area.right = Math.max(area.right, x)
    area.top = Math.min(area.top, y)
    area.bottom = y
  }
  return Object.fromEntries(Object.entries(area).map(([side, dots]) => [side, (dots / DPI) * MM_PER_INCH]))
}

const textOf = (page) => page.getText().replace(/\s+/g, ' ')

/** Each page's text alone, which spares drawing it and looking for barcodes. */
export async function readPdfText(bytes) {
  const document = await pdfium.loadDocument(new Uint8Array(bytes))
  const texts = Array.from(document.pages(), textOf)
  document.destroy()
  return texts
}

export async function readPdf(bytes) {
  const document = await pdfium.loadDocument(new Uint8Array(bytes))
  const pages = []
  for (const page of document.pages()) {
    const { originalWidth, originalHeight } = page.getOriginalSize()
    const text = textOf(page)
    const image = await page.render({ scale: DPI / 72, render: 'bitmap' })
    const symbols = await readBarcodes({ ...image, data: new Uint8ClampedArray(image.data) })
    pages.push({
      size: [originalWidth, originalHeight].map(
        (points) => Math.round((points / 72) * MM_PER_INCH * 10) / 10,
      ),
      text,
      symbols: symbols.map(({ format, text }) => [format, text]),
      ink: inkedArea(image),
    })
  }
  document.destroy()
  return pages
}
