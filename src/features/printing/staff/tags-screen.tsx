'use client'

import { Printer } from 'lucide-react'
import { type ReactNode, useState } from 'react'

import { STOCK_NAMES, STOCKS } from '@/domain/label-stock'
import { counted } from '@/domain/text'
import { ACCEPTED } from '@/domain/valuation/state'
import { BagGarmentsButton } from '@/features/garments/staff/bag-garments-button'
import { listingPath } from '@/features/listing/paths'
import { valuationPath } from '@/features/valuations/paths'
import type { Sheet } from '@/features/valuations/queries/read-sheet'
import { useSheet } from '@/features/valuations/staff/sheet/use-sheet'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { PageHeader, Panel } from '@/ui/admin/layout'
import { TabLink } from '@/ui/admin/tab-link'

import { printPath } from '../paths'
import { StartField } from './print-links'
import { TagRow } from './tag-row'

export function TagsScreen({ initial }: { initial: Sheet }): ReactNode {
  const sheet = useSheet(initial)
  const { id, valuation, lines } = sheet
  const [stock, setStock] = useState(sheet.labelStock)
  const [start, setStart] = useState(1)

  return (
    <>
      <PageHeader
        title={`Etiquetas de la valoración #${String(valuation.number)}`}
        actions={
          <>
            {valuation.status === ACCEPTED && (
              <Button to={listingPath({ valuationId: id })}>Al catálogo</Button>
            )}
            <Button to={valuationPath(id)}>Volver</Button>
          </>
        }
      >
        Una por prenda. La talla y el estado son opcionales.
      </PageHeader>
      {valuation.status !== ACCEPTED && (
        <p className="notice">La familia no ha aceptado esta oferta: la ropa todavía es suya.</p>
      )}
      {lines.length === 0 ? (
        <p className="empty">Esta valoración no tiene líneas de las que sacar etiquetas.</p>
      ) : (
        <>
          <Panel title="Imprimir">
            <ChoiceGroup
              label="Papel"
              options={STOCKS}
              labels={STOCK_NAMES}
              value={stock}
              onChoose={setStock}
            />
            {stock === 'a4' && <StartField start={start} onChange={setStart} />}
            <div className="button-row">
              <TabLink primary href={printPath(id, 'tags', { stock, start })}>
                <Printer size={18} aria-hidden /> Imprimir{' '}
                {counted(valuation.acceptedCount, 'etiqueta', 'etiquetas')}
              </TabLink>
            </div>
            <p className="muted">Imprime a tamaño real (100 %), sin ajustar a la página.</p>
          </Panel>
          <Panel title="Línea a línea" actions={<BagGarmentsButton valuationId={id} />}>
            <ul className="work-rows">
              {lines.map((line) => (
                <TagRow key={line.uid} sheet={sheet} line={line} paper={{ stock, start }} />
              ))}
            </ul>
          </Panel>
        </>
      )}
    </>
  )
}
