import { parseId } from '@/domain/schemas'
import { BatchScreen } from '@/features/payments/components/batch-screen'
import { PaymentsScreen } from '@/features/payments/components/payments-screen'
import { PAYMENTS_PATH } from '@/features/valuations/staff/paths'

import { staffView } from './staff-view'

export const PaymentsView = staffView([{ label: 'Pagos' }], ({ req, searchParams }) => (
  <PaymentsScreen req={req} page={parseId(searchParams.pagina) ?? 1} />
))

export const BatchView = staffView(
  [{ label: 'Pagos', url: PAYMENTS_PATH }, { label: 'Remesa' }],
  ({ req, segments }) => <BatchScreen req={req} id={parseId(segments[2])} />,
)
