// Loaded only when the camera is turned on: its WebAssembly weighs more than the whole screen.
import { prepareZXingModule, purgeZXingModule, readBarcodes } from 'zxing-wasm/reader'

/** The build puts the file among our own. Left to itself, the library would fetch it from a CDN. */
const WASM = new URL('zxing-wasm/reader/zxing_reader.wasm', import.meta.url)
const overrides = { locateFile: () => WASM.href }

export type Reader = (video: HTMLVideoElement) => Promise<string[]>

/** Reads only the part of the picture that is on screen, so a neighbouring tag is not scanned unseen. */
export async function barcodeReader(): Promise<Reader> {
  await prepareZXingModule({ overrides, fireImmediately: true }).catch((error: unknown) => {
    // It would remember the failure, and a second try would never reach the network.
    purgeZXingModule()
    throw error
  })
  const canvas = document.createElement('canvas')
  const pen = canvas.getContext('2d', { willReadFrequently: true })

  return async (video) => {
    const { videoWidth, videoHeight, clientWidth, clientHeight } = video
    if (!pen || videoWidth === 0 || clientWidth === 0) return []
    const scale = Math.min(videoWidth / clientWidth, videoHeight / clientHeight)
    const [width, height] = [Math.round(clientWidth * scale), Math.round(clientHeight * scale)]
    Object.assign(canvas, { width, height })
    pen.drawImage(video, Math.round((width - videoWidth) / 2), Math.round((height - videoHeight) / 2))
    const found = await readBarcodes(pen.getImageData(0, 0, width, height), {
      formats: ['Code128'],
      maxNumberOfSymbols: 1,
    })
    return found.map(({ text }) => text)
  }
}
