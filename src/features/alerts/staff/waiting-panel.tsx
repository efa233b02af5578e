import type { UIFieldServerProps } from 'payload'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { counted } from '@/domain/text'
import { DataTable, Panel } from '@/ui/admin/layout'

import { countWaiting } from '../queries/count-waiting'

export async function WaitingPanel({ req }: UIFieldServerProps): Promise<ReactNode> {
  const waiting = await countWaiting(req, dayOf(new Date()))
  return (
    <Panel title="Quién espera cada talla">
      <p className="muted">Familias que han confirmado un «Avísame» en la web.</p>
      <DataTable label="Familias por talla">
        {waiting.map(({ size, count }) => (
          <tr key={size}>
            <th scope="row">{size}</th>
            <td>{counted(count, 'familia', 'familias')}</td>
          </tr>
        ))}
      </DataTable>
    </Panel>
  )
}
