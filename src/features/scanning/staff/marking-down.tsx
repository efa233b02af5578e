import type { ReactNode } from 'react'

import type { Stock } from '@/domain/label-stock'
import { formatNumber } from '@/domain/money'
import { PrintTags } from '@/features/garments/staff/bulk-actions'
import { ScanField } from '@/ui/admin/scan/scan-field'

import { scanningApi } from './api'
import { useNextPrice } from './next-price'
import { Readings } from './readings'
import { Tally } from './tally'
import { usePolled } from './use-polled'
import type { Run } from './use-run'

export function MarkingDown({ run, labelStock }: { run: Run; labelStock: Stock }): ReactNode {
  const { value: ids, failed } = usePolled(scanningApi.newTags, run.waiting > 0)
  const price = useNextPrice()

  return (
    <>
      <Tally
        title="Etiquetas nuevas"
        figure={ids && formatNumber(ids.length)}
        words={ids && 'por imprimir'}
        failed={failed}
      >
        {ids && ids.length > 0 && <PrintTags which={ids} labelStock={labelStock} />}
      </Tally>
      <ScanField
        onScan={(code) => {
          run.scan({ mode: 'rebajar' }, code, { priceCents: price.take() })
        }}
      />
      <Readings
        run={run}
        mode="rebajar"
        hint="Escanea el perchero: lo que lleva mucho tiempo se rebaja al momento, y lo demás se queda como está."
      >
        {price.field}
      </Readings>
    </>
  )
}
