// The wardrobe, as data, so that it can be drawn by React and also into a picture file.
// Each garment hangs from y = 0, is centred on x = 0, and is about 110 wide.
import { PALETTE } from './palette'

export interface Stroke {
  d: string
  fill?: string
  stroke?: string
  strokeWidth?: number
}

const seam = (d: string): Stroke => ({ d, strokeWidth: 1.5 })
const print = (d: string, strokeWidth: number): Stroke => ({ d, stroke: PALETTE.paper, strokeWidth })
const buttons = (d: string): Stroke[] => [{ d, strokeWidth: 6.5 }, print(d, 3.5)]

const LONG_SLEEVED = 'M-13 0h26l15 4q14 8 28 56l-14 5-12-33v48h-60v-48l-12 33-14-5q14-48 28-56z'
const RIBBING = seam('M-30 72h60M54 53l-14 5M-54 53l14 5M-20 72v8M-10 72v8M10 72v8M20 72v8M0 72v8')

interface Cut {
  /** How far from the middle its pegs go. */
  pegs: number
  height: number
  strokes: (fill: string) => Stroke[]
}

export const GARMENTS = {
  bodysuit: {
    pegs: 24,
    height: 96,
    strokes: (fill) => [
      {
        d: 'M-14 0q14 14 28 0l16 3 21 20-13 15-11-8v40q-15 5-17 26h-20q-2-21-17-26v-40l-11 8-13-15 21-20z',
        fill,
      },
      print('M-22 28h44M-22 40h44M-22 52h44M-22 64h44', 4),
      seam('M-20 2q20 22 40 0M47 19L34 35M-47 19l13 16'),
      { d: 'M-5 90h.1M5 90h.1', strokeWidth: 3.5 },
    ],
  },
  romper: {
    pegs: 20,
    height: 117,
    strokes: (fill) => [
      {
        d: 'M-12 0q12 12 24 0l13 3q12 6 30 36l-12 8-17-20q4 30 4 74 14 2 13 11-1 5-14 5-16 0-17-10l-8-34q-4-4-8 0l-8 34q-1 10-17 10-13 0-14-5-1-9 13-11 0-44 4-74l-17 20-12-8q18-30 30-36z',
        fill,
      },
      print(
        'M-18 30h6m-3-3v6M12 44h6m-3-3v6M-20 60h6m-3-3v6M15 78h6m-3-3v6M-22 88h6m-3-3v6M13 20h6m-3-3v6',
        2,
      ),
      seam('M0 7v64M51 33l-12 8M-51 33l12 8M11 101h19M-11 101h-19'),
      ...buttons('M0 20h.1M0 36h.1M0 52h.1'),
    ],
  },
  dungarees: {
    pegs: 18,
    height: 110,
    strokes: (fill) => [
      { d: 'M-22 0h8v22h28v-22h8v40q2 10 12 12l4 58h-30l-8-34-8 34h-30l4-58q10-2 12-12z', fill },
      { d: 'M-39 100h31v10h-31zM8 100h31v10h-31z', fill: PALETTE.paper },
      seam('M-10 35h20v9q-10 10-20 0zM-34 66q12 0 12-11M34 66q-12 0-12-11M0 62v14'),
      ...buttons('M-17 26h.1M17 26h.1'),
    ],
  },
  dress: {
    pegs: 22,
    height: 99,
    strokes: (fill) => [
      { d: 'M-12 0h24l14 2q12 4 14 18l-14 6-3 9 23 56q-46 16-92 0l23-56-3-9-14-6q2-14 14-18z', fill },
      print('M-14 52h.1M12 54h.1M-27 76h.1M0 70h.1M26 77h.1M-11 87h.1M12 88h.1', 5.5),
      seam('M-23 35q23 7 46 0M26 26q-3-12 0-24M-26 26q3-12 0-24'),
      { d: 'M0 7l-12-7q-8 14 3 16 7 0 9-9 2 9 9 9 11-2 3-16z', fill: PALETTE.paper, strokeWidth: 2 },
    ],
  },
  cardigan: {
    pegs: 22,
    height: 80,
    strokes: (fill) => [
      { d: LONG_SLEEVED, fill },
      { d: 'M-13 0L0 24 13 0z', fill: PALETTE.paper, strokeWidth: 2 },
      RIBBING,
      seam('M0 24v48M-24 52h14v8q-7 7-14 0zM10 52h14v8q-7 7-14 0z'),
      ...buttons('M0 33h.1M0 47h.1M0 61h.1'),
    ],
  },
  jumper: {
    pegs: 22,
    height: 80,
    strokes: (fill) => [
      { d: LONG_SLEEVED, fill },
      { d: 'M-13 0q13 20 26 0z', fill: PALETTE.paper, strokeWidth: 2 },
      print('M-24 36l6-7 6 7 6-7 6 7 6-7 6 7 6-7 6 7', 3),
      print('M-18 46h.1M-6 46h.1M6 46h.1M18 46h.1M-12 56h.1M0 56h.1M12 56h.1', 4),
      RIBBING,
    ],
  },
  trousers: {
    pegs: 18,
    height: 88,
    strokes: (fill) => [
      { d: 'M-25 0h50q14 36 6 78l-2 10h-18l-2-10q-3-22-9-34-6 12-9 34l-2 10h-18l-2-10q-8-42 6-78z', fill },
      print('M-20 50v10M20 50v10', 11),
      seam('M-28 10h56M-31 78h22M31 78h-22M0 10q-12 4-8 9 5 2 8-9 3 11 8 9 4-5-8-9'),
    ],
  },
  socks: {
    pegs: 12,
    height: 52,
    strokes: (fill) => [
      { d: 'M-21 0h18v30q0 8-6 12l-12 8q-10 4-13-4-1-6 5-10l8-6z', fill },
      { d: 'M3 0h18v30l8 6q6 4 5 10-3 8-13 4l-12-8q-6-4-6-12z', fill },
      print('M-17 15h10M-17 23h10M7 15h10M7 23h10', 3),
    ],
  },
} satisfies Record<string, Cut>

export type GarmentName = keyof typeof GARMENTS
