'use client'

import { toast } from '@payloadcms/ui'
import { Printer } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, useState } from 'react'

import { allows, isLoose } from '@/domain/garment/lifecycle'
import { type MarkdownRule, suggestedPrice } from '@/domain/garment/prices'
import { MAX_TAGS, type Stock } from '@/domain/label-stock'
import { formatEuros } from '@/domain/money'
import { counted, garments as someGarments } from '@/domain/text'
import { StartField } from '@/features/printing/staff/print-links'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { TabLink } from '@/ui/admin/tab-link'
import { callServer } from '@/ui/call-server'
import { newUid } from '@/ui/uid'

import { garmentsPath, garmentTagsPath } from '../paths'
import type { GarmentView } from '../queries/read-garments'
import { cancelGarmentsAction, markDownGarmentsAction } from './actions'

interface PrintProps {
  which: number[] | { due: number }
  labelStock: Stock
}

export function PrintTags({ which, labelStock }: PrintProps): ReactNode {
  const router = useRouter()
  const [start, setStart] = useState(1)
  const [ids, count] = Array.isArray(which)
    ? [which, which.length]
    : ['due' as const, Math.min(which.due, MAX_TAGS)]

  /** The PDF opens in another tab, and its tags are no longer due by the time that staff come back. */
  function refreshOnReturn(): void {
    addEventListener(
      'focus',
      () => {
        router.refresh()
      },
      { once: true },
    )
  }

  return (
    <>
      {labelStock === 'a4' && <StartField start={start} onChange={setStart} />}
      <TabLink primary href={garmentTagsPath(ids, { start })} onClick={refreshOnReturn}>
        <Printer size={18} aria-hidden /> Imprimir {counted(count, 'etiqueta', 'etiquetas')}
      </TabLink>
    </>
  )
}

interface Props {
  garments: GarmentView[]
  rule: MarkdownRule
  primary: boolean
}

export function MarkDownButton({ garments, rule, primary }: Props): ReactNode {
  const router = useRouter()
  const [uid] = useState(newUid)
  const ids = garments
    .filter((each) => allows(each, 'markDown') && suggestedPrice(each, rule))
    .map(({ id }) => id)

  async function markDown(): Promise<void> {
    const result = await callServer(() => markDownGarmentsAction({ ids, uid }))
    if (!result.ok) {
      toast.error(result.message)
      return
    }
    toast.success(counted(result.value.length, 'prenda rebajada', 'prendas rebajadas'))
    router.push(garmentsPath({ tab: 'etiquetas' }))
  }

  if (ids.length === 0) return null
  return (
    <ConfirmButton
      look={primary ? 'primary' : 'secondary'}
      question={`¿Rebajar ${someGarments(ids.length)}?`}
      explanation={`Un ${String(rule.markdownPercent)} % sobre su precio sin rebajar, redondeado a ${formatEuros(rule.markdownStepCents)}. Las que están en la web pasan al outlet, y todas necesitan una etiqueta nueva.`}
      confirm="Rebajar"
      onConfirm={markDown}
    >
      Rebajar {someGarments(ids.length)}
    </ConfirmButton>
  )
}

export function canCancel(garment: GarmentView): boolean {
  return allows(garment, 'cancel') && isLoose(garment)
}

export function CancelButton({ ids, onDone }: { ids: number[]; onDone?: () => void }): ReactNode {
  async function cancel(): Promise<void> {
    const result = await callServer(() => cancelGarmentsAction({ ids }))
    if (!result.ok) {
      toast.error(result.message)
      return
    }
    toast.success(counted(ids.length, 'prenda anulada', 'prendas anuladas'))
    onDone?.()
  }

  return (
    <ConfirmButton
      destroys
      question={`¿Anular ${someGarments(ids.length)}?`}
      explanation="Para lo que se añadió por error: sale de las existencias y de los informes, y su etiqueta deja de valer. Lo que se dona, se estropea o se pierde no se anula: se retira."
      confirm="Anular"
      onConfirm={cancel}
    >
      Anular
    </ConfirmButton>
  )
}
