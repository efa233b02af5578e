// A camera for Chromium, which shows a video file over and over.
import { writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

import { PDFiumLibrary } from '@hyzyla/pdfium'
import sharp from 'sharp'

const [WIDTH, HEIGHT] = [1280, 720]

export const VIDEO = path.join(tmpdir(), `berriro-camera-${process.pid}.y4m`)

export const CAMERA_FLAGS = [
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${VIDEO}`,
]

/** Holds a PDF's first page before it, a little askew and out of focus. */
export async function holdBeforeCamera(pdf) {
  const document = await (await PDFiumLibrary.init()).loadDocument(new Uint8Array(pdf))
  const { data, width, height } = await document.getPage(0).render({ scale: 6, render: 'bitmap' })
  document.destroy()

  const background = '#777'
  const tag = await sharp(data, { raw: { width, height, channels: 4 } })
    .rotate(3, { background })
    .png()
    .toBuffer()
  const light = await sharp(tag)
    .resize(WIDTH, HEIGHT, { fit: 'contain', background })
    .blur(0.8)
    .extractChannel(0)
    .raw()
    .toBuffer()
  const noColour = Buffer.alloc(light.length / 2, 128)
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`)
  writeFileSync(VIDEO, Buffer.concat([header, light, noColour]))
}
