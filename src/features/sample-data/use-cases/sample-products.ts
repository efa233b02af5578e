import type { PayloadRequest } from 'payload'
import sharp from 'sharp'

import type { Condition, Size } from '@/domain/catalogue/product'
import { sampleCopy } from '@/domain/copy/samples'
import { addDays, dayOf } from '@/domain/days'
import type { Product } from '@/payload-types'
import { type GarmentName, GARMENTS } from '@/ui/illustrations/garments'
import { type Colour, PALETTE } from '@/ui/illustrations/palette'

const { labels, names, descriptions, notForSale } = sampleCopy.es

type Sample = [
  name: keyof typeof names,
  garment: GarmentName,
  colour: Colour,
  size: Size,
  condition: Condition,
  priceCents: number,
  more?: Partial<Product>,
]

const outlet = (outletPriceCents: number): Partial<Product> => ({ type: 'outlet', outletPriceCents })

/** Newest first. */
const SAMPLES: Sample[] = [
  ['terraDungarees', 'dungarees', 'terra', '9-12 meses', 'como nuevo', 1150],
  ['sageBodysuit', 'bodysuit', 'sage', '3-6 meses', 'excelente', 400],
  ['honeyDress', 'dress', 'honey', '12-18 meses', 'excelente', 950],
  ['skyRomper', 'romper', 'sky', '3-6 meses', 'muy bueno', 600],
  ['roseCardigan', 'cardigan', 'rose', '6-9 meses', 'como nuevo', 850],
  ['sageJumper', 'jumper', 'sage', '24-36 meses', 'muy bueno', 900],
  ['honeyTrousers', 'trousers', 'honey', '9-12 meses', 'bueno', 450],
  ['roseBodysuit', 'bodysuit', 'rose', '0-3 meses', 'como nuevo', 450],
  ['skyDress', 'dress', 'sky', '18-24 meses', 'muy bueno', 1000, outlet(500)],
  ['honeyCardigan', 'cardigan', 'honey', '3-6 meses', 'excelente', 800, outlet(480)],
  ['sageDungarees', 'dungarees', 'sage', '12-18 meses', 'bueno', 900, outlet(630)],
  ['terraRomper', 'romper', 'terra', '6-9 meses', 'muy bueno', 600, outlet(350)],
  ['skyJumper', 'jumper', 'sky', '9-12 meses', 'excelente', 850, { sold: true }],
  ['terraSocks', 'socks', 'terra', '0-24 meses', 'como nuevo', 200, { active: false }],
]

const DESCRIPTIONS: Partial<Record<Sample[0], string>> = descriptions

const KINDS: Partial<Record<GarmentName, string>> = {
  bodysuit: labels.BB2,
  romper: labels.PJ1,
  trousers: labels.PA1,
  dress: labels.VE2,
  cardigan: labels.JE2,
  jumper: labels.JE2,
  dungarees: labels.PE1,
}

/** Invented, like the garments. */
const BRANDS: Partial<Record<Colour, string>> = { terra: 'Kukutxu', honey: 'Nube y Miel', sky: 'Tres Ovejas' }

const BACKDROPS: Partial<Record<Colour, string>> = {
  terra: '#e3ebdd',
  sage: '#faedcd',
  honey: '#e2edef',
  sky: '#f8e3d7',
}

function drawPicture(garment: GarmentName, colour: Colour, closeUp: boolean): Promise<Buffer> {
  const { strokes, height } = GARMENTS[garment]
  const paths = strokes(PALETTE[colour]).map(
    ({ d, fill = 'none', stroke = PALETTE.ink, strokeWidth = 2.5 }) =>
      `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${String(strokeWidth * 0.8)}"/>`,
  )
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="900" viewBox="${closeUp ? '-36 -62 72 90' : '-76 -95 152 190'}">
    <rect x="-76" y="-95" width="152" height="190" fill="${BACKDROPS[colour] ?? PALETTE.sand}"/>
    <circle r="64" fill="${PALETTE.paper}" opacity=".55"/>
    <g transform="translate(0 ${String(-height / 2)})" stroke-linecap="round" stroke-linejoin="round">${paths.join('')}</g>
  </svg>`
  return sharp(Buffer.from(svg)).jpeg({ quality: 95 }).toBuffer()
}

async function createPhoto(req: PayloadRequest, data: Buffer): Promise<number> {
  const file = { data, size: data.length, name: 'ejemplo.jpg', mimetype: 'image/jpeg' }
  return (await req.payload.create({ collection: 'photos', data: { sample: true }, file, req })).id
}

export async function createSampleProducts(req: PayloadRequest, now: Date): Promise<void> {
  for (const [age, sample] of [...SAMPLES.entries()].reverse()) {
    const [name, garment, colour, size, condition, priceCents, more] = sample
    const photos: number[] = []
    for (const closeUp of age === 0 ? [false, true] : [false]) {
      photos.push(await createPhoto(req, await drawPicture(garment, colour, closeUp)))
    }
    const description = [DESCRIPTIONS[name], notForSale].join('\n').trim()
    const publishOn = addDays(dayOf(now), -age)
    await req.payload.create({
      collection: 'products',
      data: {
        name: names[name],
        size,
        condition,
        kind: KINDS[garment],
        brand: BRANDS[colour],
        priceCents,
        photos,
        publishOn,
        type: 'novedad',
        ...more,
        description,
        sample: true,
      },
      req,
    })
  }
}
