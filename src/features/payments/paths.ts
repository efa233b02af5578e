import type { Period } from '@/domain/payments/period'
import { withParams } from '@/ui/search-params'

export const PAYMENTS_PATH = '/admin/pagos'
export const BANK_PATH = '/admin/globals/bank'

export function batchPath(id: number): string {
  return `${PAYMENTS_PATH}/remesas/${String(id)}`
}

export function batchFilePath(id: number): string {
  return `/api/bank-batches/${String(id)}/file.xml`
}

export function accountantPath({ from, to }: Period, format: string): string {
  return withParams('/api/payments/accountant', { from, to, format })
}
