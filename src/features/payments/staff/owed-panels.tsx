import Link from 'next/link'
import type { ReactNode } from 'react'

import type { Day } from '@/domain/days'
import { formatEuros } from '@/domain/money'
import { GAP_NAMES } from '@/domain/valuation/names'
import { valuationPath } from '@/features/valuations/paths'
import { SHOP_DETAILS_PATH } from '@/features/website/queries/unset-details'
import { Button } from '@/ui/admin/button'
import { Badge } from '@/ui/admin/layout'

import { BANK_PATH } from '../paths'
import { type Lack, lacksText } from '../queries/debtor'
import type { Owed } from '../queries/read-owed'
import { Creditor, OwedPanel } from './owed-parts'
import { PayButton } from './pay-button'
import { TransferList } from './transfer-list'

const PLACES = { shop: [SHOP_DETAILS_PATH, 'Datos de la tienda'], bank: [BANK_PATH, 'Banco'] } as const

function Lacks({ lacks }: { lacks: Lack[] }): ReactNode {
  return (
    <p className="notice notice--row">
      <span className="notice__lead">{lacksText(lacks)}.</span>
      {[...new Set(lacks.map(({ where }) => PLACES[where]))].map(([path, name]) => (
        <Link key={path} href={path} prefetch={false} className="more-link">
          Ir a «{name}»
        </Link>
      ))}
    </p>
  )
}

export function TransferPanel({ owed, lacks, today }: { owed: Owed; lacks: Lack[]; today: Day }): ReactNode {
  return (
    <OwedPanel title="Transferencias por hacer" owed={owed}>
      {lacks.length > 0 && <Lacks lacks={lacks} />}
      {owed.count > 0 ? (
        <TransferList debts={owed.debts} today={today} canBatch={lacks.length === 0} />
      ) : (
        <p className="muted">No hay ninguna transferencia por hacer.</p>
      )}
    </OwedPanel>
  )
}

export function CashPanel({ owed }: { owed: Owed }): ReactNode {
  if (owed.count === 0) return null
  return (
    <OwedPanel title="Por pagar en efectivo" owed={owed}>
      <ul className="work-rows">
        {owed.debts.map((debt) => (
          <li key={debt.id}>
            <Creditor debt={debt} />
            <span className="money">{formatEuros(debt.amountCents)}</span>
            <PayButton debt={debt}>Pagar</PayButton>
          </li>
        ))}
      </ul>
    </OwedPanel>
  )
}

export function StuckPanel({ owed }: { owed: Owed }): ReactNode {
  if (owed.count === 0) return null
  return (
    <OwedPanel title="Faltan datos de pago" owed={owed}>
      <ul className="work-rows">
        {owed.debts.map((debt) => (
          <li key={debt.id}>
            <Creditor debt={debt} />
            {debt.gap && (
              <Badge tone={debt.gap === 'returned_iban' ? 'bad' : 'waiting'}>{GAP_NAMES[debt.gap]}</Badge>
            )}
            <span className="money">{formatEuros(debt.amountCents)}</span>
            <Button to={valuationPath(debt.id)}>Anotar datos</Button>
          </li>
        ))}
      </ul>
    </OwedPanel>
  )
}
