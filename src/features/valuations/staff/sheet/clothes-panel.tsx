'use client'

import { type ReactNode, useState } from 'react'

import { formatDay } from '@/domain/days'
import { LEFTOVER_NAMES } from '@/domain/valuation/names'
import { handedOver, isOpen, onShelf, toReturn } from '@/domain/valuation/state'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { ConfirmButton } from '@/ui/admin/confirm-button'
import { Facts, Panel } from '@/ui/admin/layout'
import { InputField } from '@/ui/field'

import { handOverAction, recordLeftoversAction } from '../actions'
import { UndoHandOver } from './undo-hand-over'
import type { LiveSheet } from './use-sheet'

function HandOver({ sheet: { id, valuation, can, change } }: { sheet: LiveSheet }): ReactNode {
  const [count, setCount] = useState(String(onShelf(valuation)))
  const [error, setError] = useState<string>()

  async function record(way: 'handBack' | 'recycle', before: number, done: string): Promise<void> {
    setError((await change(() => handOverAction({ id, way, count, before }), done, ['count']))?.count)
  }

  return (
    <div className="field-with-button">
      <InputField
        label="Prendas que salen"
        inputMode="numeric"
        autoComplete="off"
        value={count}
        error={error}
        onChange={(event) => {
          setCount(event.target.value)
        }}
      />
      <div className="button-row">
        <Button onClick={() => void record('handBack', valuation.returnedCount, 'Entrega registrada')}>
          Entregada
        </Button>
        <ConfirmButton
          disabled={!can('recycle')}
          question="¿Dar estas prendas por recicladas?"
          explanation="La familia ya no podrá recogerlas."
          confirm="Sí, recicladas"
          onConfirm={() => record('recycle', valuation.recycledCount, 'Reciclaje registrado')}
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
          <HandOver key={shelf} sheet={sheet} />
        </>
      )}
      <div className="button-row">
        <UndoHandOver sheet={sheet} way="handBack" />
        <UndoHandOver sheet={sheet} way="recycle" />
      </div>
    </Panel>
  )
}
