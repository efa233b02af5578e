'use client'

import { type ReactNode, useState } from 'react'

import { formatDay } from '@/domain/days'
import { isPassing } from '@/domain/result'
import { TALLIES, type Way } from '@/domain/valuation/clothes-rules'
import { LEFTOVER_NAMES } from '@/domain/valuation/names'
import { handedOver, isOpen, onShelf, toReturn } from '@/domain/valuation/state'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { TextInput } from '@/ui/admin/inputs'
import { Facts, Panel } from '@/ui/admin/layout'

import { handOverAction, recordLeftoversAction } from '../actions'
import { UndoHandOver } from './undo-hand-over'
import type { LiveSheet } from './use-sheet'

function HandOver({ sheet: { id, valuation, can, change } }: { sheet: LiveSheet }): ReactNode {
  // From the first key or press until the server answers, the box keeps its count and what that was based on.
  // Otherwise a retry after a lost answer would hand over the rest of the shelf.
  const [held, setHeld] = useState<{ count: string; seen: typeof valuation } | null>(null)
  const { count, seen } = held ?? { count: String(onShelf(valuation)), seen: valuation }
  const [error, setError] = useState<string>()

  async function record(way: Way, done: string): Promise<void> {
    setHeld({ count, seen })
    const call = async (): ReturnType<typeof handOverAction> => {
      const result = await handOverAction({ id, way, count, before: seen[TALLIES[way]] })
      if (result.ok || !(isPassing(result) || result.fields.count)) setHeld(null)
      return result
    }
    setError((await change(call, done, ['count']))?.count)
  }

  return (
    <div className="field-with-button">
      <TextInput
        label="Prendas que salen"
        inputMode="numeric"
        value={count}
        error={error}
        onChange={(typed) => {
          setHeld({ count: typed, seen })
        }}
      />
      <div className="button-row">
        <Button onClick={() => void record('handBack', 'Entrega registrada')}>Entregada</Button>
        <ConfirmButton
          disabled={!can('recycle')}
          question="¿Dar estas prendas por recicladas?"
          explanation="La familia ya no podrá recogerlas."
          confirm="Sí, recicladas"
          onConfirm={() => record('recycle', 'Reciclaje registrado')}
        >
          Reciclada
        </ConfirmButton>
      </div>
    </div>
  )
}

export function ClothesPanel({ sheet }: { sheet: LiveSheet }): ReactNode {
  const { id, valuation, change } = sheet
  const { returnedCount, recycledCount, collectBy, leftoverChoice, receivedCount } = valuation
  const shelf = onShelf(valuation)
  if (toReturn(valuation) + handedOver(valuation) === 0) return null

  return (
    <Panel title="Prendas por devolver">
      <Facts
        rows={{
          'En la tienda':
            !isOpen(valuation) && (receivedCount === 0 && shelf > 0 ? 'La bolsa entera, sin contar' : shelf),
          Entregadas: returnedCount > 0 && returnedCount,
          Recicladas: recycledCount > 0 && recycledCount,
          'Plazo de recogida': shelf > 0 && collectBy ? formatDay(collectBy) : false,
        }}
      />
      {shelf > 0 && (
        <>
          <ChoiceGroup
            label={leftoverChoice === 'sin_decidir' ? 'La familia aún no ha decidido' : 'La familia quiere'}
            options={['recoger', 'reciclar'] as const}
            labels={LEFTOVER_NAMES}
            value={leftoverChoice}
            onChoose={(choice) =>
              void change(() => recordLeftoversAction({ id, choice, shelf }), 'Decisión guardada')
            }
          />
          <HandOver sheet={sheet} />
        </>
      )}
      <div className="button-row">
        <UndoHandOver sheet={sheet} way="handBack" />
        <UndoHandOver sheet={sheet} way="recycle" />
      </div>
    </Panel>
  )
}
