import './styles.css'

import Link from 'next/link'
import type { PayloadRequest } from 'payload'
import type { ReactNode } from 'react'

import { dayOf } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { parseId } from '@/domain/schemas'
import { documentsOfPayments } from '@/features/purchase-documents/queries/list-documents'
import { SHOP_DETAILS_PATH } from '@/features/website/queries/unset-details'
import { attempt } from '@/platform/requests/attempt'
import type { ScreenProps } from '@/shop/feature'
import { Button } from '@/ui/admin/button'
import { Facts, PageHeader } from '@/ui/admin/layout'
import { LoadError } from '@/ui/admin/load-error'
import { Pager } from '@/ui/admin/pager'
import { withParams } from '@/ui/search-params'

import { BANK_PATH, PAYMENTS_PATH } from '../paths'
import { readDebtor } from '../queries/debtor'
import { readClosedBatches, readOpenBatches, readVoided } from '../queries/read-batches'
import { readOwed } from '../queries/read-owed'
import { readCashPaid, readLatestPayments } from '../queries/read-paid'
import { AccountantPanel } from './accountant-panel'
import { BatchList } from './batch-list'
import { CashPanel, StuckPanel, TransferPanel } from './owed-panels'
import { PaidPanel } from './paid-panel'

async function UnnamedBuyer({ req }: { req: PayloadRequest }): Promise<ReactNode> {
  const { legalName, taxId, address } = await req.payload.findGlobal({ slug: 'shop', req })
  if (legalName && taxId && address) return null
  return (
    <p className="notice">
      Los documentos de compra llevan el titular, el NIF y la dirección de la tienda, y no cambian una vez
      emitidos.{' '}
      <Link href={SHOP_DETAILS_PATH} prefetch={false}>
        Completa los datos de la tienda
      </Link>{' '}
      antes de pagar.
    </p>
  )
}

/** `page` is of the batches that are over. */
export async function PaymentsScreen({ req, searchParams }: ScreenProps): Promise<ReactNode> {
  const page = parseId(searchParams.pagina) ?? 1
  const today = dayOf(new Date())
  const result = await attempt(req, 'No se pudieron cargar los datos', async () => {
    const [owed, { lacks }, open, closed, cash, latest] = await Promise.all([
      readOwed(req),
      readDebtor(req),
      readOpenBatches(req),
      readClosedBatches(req, page),
      readCashPaid(req, today),
      readLatestPayments(req),
    ])
    const documents = await documentsOfPayments(
      req,
      [...cash, ...latest].map(({ id }) => id),
    )
    const voided = await readVoided(req, closed.docs)
    return { owed, lacks, open, closed, voided, cash, latest, documents }
  })
  if (!result.ok) return <LoadError message={result.message} />

  const { owed, lacks, open, closed, voided, cash, latest, documents } = result.value
  const figures = {
    'Pendiente de pagar': formatEuros(
      Object.values(owed).reduce((sum, { totalCents }) => sum + totalCents, 0),
    ),
    'De ello, en remesas': formatEuros(owed.remesa.totalCents),
    'Pagado hoy en efectivo': formatEuros(cash.reduce((sum, { amountCents }) => sum + amountCents, 0)),
  }
  return (
    <>
      <PageHeader title="Pagos" actions={<Button to={BANK_PATH}>Cuenta de la tienda</Button>} />
      <UnnamedBuyer req={req} />
      <Facts className="figures figures--tiles money-figures" rows={figures} />
      <BatchList title="Remesas sin confirmar" batches={open} />
      <TransferPanel owed={owed.transferencia} lacks={lacks} today={today} />
      <CashPanel owed={owed.efectivo} />
      <StuckPanel owed={owed.datos} />
      <PaidPanel title="Efectivo de hoy" payments={cash} documents={documents} />
      <div className="columns columns--wide">
        <PaidPanel title="Últimos pagos" payments={latest} documents={documents} />
        <div className="stack">
          <AccountantPanel today={today} />
          <BatchList title="Remesas anteriores" batches={closed.docs} voided={voided}>
            <Pager
              page={page}
              pages={closed.totalPages}
              href={(pagina) => withParams(PAYMENTS_PATH, { pagina })}
            />
          </BatchList>
        </div>
      </div>
    </>
  )
}
