import { toast } from '@payloadcms/ui'
import { type ReactNode, useCallback, useState } from 'react'

import { SIZES } from '@/domain/catalogue/product'
import { dayOf, formatDay } from '@/domain/days'
import { formatNumber } from '@/domain/money'
import { Button } from '@/ui/admin/button'
import { DialogButton, FormDialog } from '@/ui/admin/form-dialog'
import { SelectInput } from '@/ui/admin/inputs'
import { LoadError } from '@/ui/admin/load-error'
import { ScanField } from '@/ui/admin/scan/scan-field'

import type { Stocktake } from '../queries/stocktakes'
import { scanningApi } from './api'
import { Readings } from './readings'
import { Tally } from './tally'
import { Unseen } from './unseen'
import { usePolled } from './use-polled'
import type { Run } from './use-run'

function StartButton({ after, onChange }: { after: number | null; onChange: () => void }): ReactNode {
  const [size, setSize] = useState('')
  return (
    <DialogButton label={after ? 'Empezar otro' : 'Empezar un recuento'} look={after ? undefined : 'primary'}>
      {(close) => (
        <FormDialog
          title="Empezar un recuento"
          submit="Empezar"
          fields={[]}
          action={() => scanningApi.start(SIZES.find((each) => each === size) ?? null, after)}
          onDone={onChange}
          onRefused={onChange}
          onClose={close}
        >
          {() => (
            <>
              {after && <p>La lista de lo que faltó en el anterior dejará de verse.</p>}
              <SelectInput
                label="Qué vas a contar"
                blank="Toda la tienda"
                options={SIZES}
                value={size}
                onChange={setSize}
              />
            </>
          )}
        </FormDialog>
      )}
    </DialogButton>
  )
}

function aboutStocktake({ startedAt, who, sample }: Stocktake): string {
  const began = `Lo empezó ${who} el ${formatDay(dayOf(new Date(startedAt)))}.`
  return sample ? `${began} Es de prueba: solo cuenta las prendas de prueba.` : began
}

export function Counting({ run }: { run: Run }): ReactNode {
  const [page, setPage] = useState(1)
  const read = useCallback(() => scanningApi.progress(page), [page])
  const { value: progress, failed, reload } = usePolled(read, run.waiting > 0)

  if (progress === undefined)
    return failed ? (
      <LoadError message="No se pudo leer el recuento." onRetry={reload} />
    ) : (
      <p className="empty">Cargando...</p>
    )
  if (progress === null) {
    return (
      <div className="empty">
        <p>
          Escanea lo que hay en la tienda, en varios días o entre varias personas. Al terminar verás qué
          falta.
        </p>
        <StartButton after={null} onChange={reload} />
      </div>
    )
  }

  const { stocktake, seen, unseen, list } = progress
  const { id, size, endedOn } = stocktake
  async function setEnded(ended: boolean): Promise<void> {
    const result = await scanningApi.end(id, ended)
    if (!result.ok) toast.error(result.message)
    reload()
  }

  return (
    <>
      <Tally
        title={`Recuento de ${size ?? 'toda la tienda'}${endedOn ? `, terminado el ${formatDay(endedOn)}` : ''}`}
        figure={formatNumber(seen)}
        words={`${seen === 1 ? 'vista' : 'vistas'} · ${formatNumber(unseen)} sin ver`}
        failed={failed}
      >
        <Button disabled={!endedOn && run.holdUp !== null} onClick={() => void setEnded(!endedOn)}>
          {endedOn ? 'Seguir contando' : 'Terminar'}
        </Button>
        {endedOn && <StartButton after={id} onChange={reload} />}
      </Tally>
      <ScanField
        onScan={(code) => {
          run.scan({ mode: 'recuento', stocktake: id }, code)
        }}
      />
      <Readings
        run={run}
        mode="recuento"
        stocktake={id}
        hint={endedOn ? 'Si aparece alguna, escanéala y saldrá de la lista.' : aboutStocktake(stocktake)}
        instead={
          list && (
            <Unseen
              key={id}
              stocktake={id}
              {...list}
              locked={run.waiting > 0}
              onPage={setPage}
              onChange={reload}
            />
          )
        }
      />
    </>
  )
}
