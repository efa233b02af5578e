import { Download } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

import { dayOf, formatDay } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { missingDetails } from '@/domain/payments/document'
import { RETURN_EXPLAINED } from '@/domain/payments/texts'
import { inFours } from '@/domain/text'
import { type DocumentLink, documentsOfPayments } from '@/features/purchase-documents/queries/list-documents'
import { DocumentButton } from '@/features/purchase-documents/staff/document-button'
import { valuationPath } from '@/features/valuations/paths'
import type { BankBatch } from '@/payload-types'
import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { ActionButton } from '@/ui/admin/action-button'
import { Button } from '@/ui/admin/button'
import { Badge, Facts, PageHeader, Panel } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'

import { batchFilePath, PAYMENTS_PATH } from '../paths'
import { type BatchRow, findBatch, readBatchRows, readVoided } from '../queries/read-batches'
import { refusal } from '../refusals'
import { bounceTransferAction } from './actions'
import { BatchBadge } from './batch-list'
import { CancelBatchButton } from './cancel-batch-button'
import { ConfirmBatchButton } from './confirm-batch-button'
import { SellerButton } from './seller-button'

function FileLink({ batch: { id, status } }: { batch: BankBatch }): ReactNode {
  return (
    <a href={batchFilePath(id)} className={status === 'abierta' ? 'tab-link tab-link--primary' : 'tab-link'}>
      <Download size={18} aria-hidden /> Descargar el fichero
    </a>
  )
}

function NextSteps({ batch, rows }: { batch: BankBatch; rows: BatchRow[] }): ReactNode {
  const { id, totalCents, executeOn } = batch
  const today = dayOf(new Date())
  const incomplete = rows.filter((row) => missingDetails(row).length > 0).length
  return (
    <>
      <ol className="batch-steps">
        <li>Descarga el fichero. Descargarlo no paga nada.</li>
        <li>Súbelo a la web de tu banco, una sola vez, y fírmalo allí.</li>
        <li>Cuando el banco haya pagado, confírmalo aquí.</li>
      </ol>
      <div className="button-row">
        <FileLink batch={batch} />
        <ConfirmBatchButton {...{ id, totalCents, incomplete, executeOn, today }} />
        <CancelBatchButton id={id} />
      </div>
    </>
  )
}

function Aftermath({ batch }: { batch: BankBatch }): ReactNode {
  if (batch.status === 'cancelada') return <p>{refusal('cancelled').message}.</p>
  return (
    <>
      <p>
        Si el banco devuelve una transferencia, márcala como devuelta: el importe vuelve a estar pendiente, y
        a la familia se le pide otra cuenta.
      </p>
      <p className="muted">
        {batch.file
          ? 'El fichero es solo para tu archivo: no lo subas otra vez al banco.'
          : `${refusal('gone').message}.`}
      </p>
      <div className="button-row">{batch.file && <FileLink batch={batch} />}</div>
    </>
  )
}

function Row({
  row,
  open,
  documents,
}: {
  row: BatchRow
  open: boolean
  documents: DocumentLink[]
}): ReactNode {
  const { reference, amountCents, valuation, client, name, iban, accountHolder, payment, undone } = row
  const details = [reference, iban && inFours(iban), accountHolder !== name && accountHolder]
  return (
    <li>
      <p>
        {valuation ? (
          <Link href={valuationPath(valuation)} prefetch={false}>
            {name}
          </Link>
        ) : (
          'Valoración eliminada'
        )}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>
      </p>
      {undone && <Badge tone="bad">{row.returned ? 'Devuelta' : 'Anulado'}</Badge>}
      {row.distrusted && <Badge tone="bad">IBAN con una devolución</Badge>}
      {open && client && name && <SellerButton client={{ id: client, name, missing: missingDetails(row) }} />}
      {payment && !undone && (
        <ActionButton
          action={bounceTransferAction.bind(null, { id: valuation, payment })}
          question={`¿Ha devuelto el banco la transferencia de ${reference}?`}
          explanation={RETURN_EXPLAINED}
        >
          Marcar devuelta
        </ActionButton>
      )}
      {payment && <DocumentButton payment={payment} among={documents} />}
      <span className="money money--column">{formatEuros(amountCents)}</span>
    </li>
  )
}

export async function BatchScreen({ req, id }: ScreenProps): Promise<ReactNode> {
  const result = await attempt(req, 'No se pudieron cargar los datos', async () => {
    const batch = await findBatch(req, id)
    const rows = await readBatchRows(req, batch.id)
    return {
      batch,
      rows,
      voided: (await readVoided(req, [batch]))[batch.id],
      documents: await documentsOfPayments(
        req,
        rows.flatMap(({ payment }) => payment ?? []),
      ),
    }
  })
  const back = <Button to={PAYMENTS_PATH}>Volver a Pagos</Button>
  if (!result.ok)
    return result.code === 'not_found' ? (
      <PageHeader title={result.message} actions={back} />
    ) : (
      <LoadError message={result.message} />
    )

  const { batch, rows, voided, documents } = result.value
  const { returnedCents = 0, undoneCents = 0 } = voided ?? {}
  const open = batch.status === 'abierta'
  return (
    <>
      <PageHeader title={`Remesa del ${formatDay(batch.madeOn)}`} actions={back} />
      <div className="columns">
        <Panel title={open ? 'Qué hacer ahora' : 'Remesa cerrada'}>
          {open ? <NextSteps batch={batch} rows={rows} /> : <Aftermath batch={batch} />}
        </Panel>
        <Panel title="Datos">
          <Facts
            rows={{
              Estado: <BatchBadge batch={batch} />,
              Total: <strong>{formatEuros(batch.totalCents)}</strong>,
              Devuelto: returnedCents > 0 && formatEuros(returnedCents),
              Anulado: undoneCents > 0 && formatEuros(undoneCents),
              'Queda pagado': voided ? formatEuros(batch.totalCents - returnedCents - undoneCents) : false,
              'Día pedido al banco': formatDay(batch.executeOn),
              Identificador: batch.messageId,
              'Creada por': batch.madeBy,
              'Cerrada por': batch.closedBy ?? false,
            }}
          />
        </Panel>
      </div>
      <Panel title="Transferencias" count={batch.transferCount}>
        <ul className="work-rows">
          {rows.map((row) => (
            <Row key={row.id} {...{ row, open, documents }} />
          ))}
        </ul>
      </Panel>
    </>
  )
}
