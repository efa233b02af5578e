import './styles.css'

import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'

import { RevealBasque } from './reveal-basque'

export async function BasqueForm({ payload }: ServerProps): Promise<ReactNode> {
  const { basque } = await payload.findGlobal({ slug: 'shop', select: { basque: true } })
  return <RevealBasque isOn={basque === true} />
}
