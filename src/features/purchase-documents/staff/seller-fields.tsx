'use client'

import './styles.css'

import type { ComponentProps, ReactNode } from 'react'

import type { SellerDetail, SellerDetails } from '@/domain/payments/document'
import type { FieldErrors } from '@/domain/result'
import { TextInput } from '@/ui/admin/inputs'
import { type InputField } from '@/ui/field'

const FIELDS: Record<SellerDetail, ComponentProps<typeof InputField>> = {
  address: { label: 'Domicilio', className: 'field--wide' },
  postcode: { label: 'Código postal', inputMode: 'numeric' },
  nif: { label: 'NIF', autoCapitalize: 'characters', spellCheck: false },
}

const DETAILS = Object.keys(FIELDS) as SellerDetail[]

/** How a request names them, and so its complaints. */
export const SELLER_FIELDS = DETAILS.map((detail) => `seller.${detail}`)

interface Props {
  missing: SellerDetail[]
  typed: SellerDetails
  errors: FieldErrors
  onChange: (typed: SellerDetails) => void
}

/** Asks for what the purchase document would leave blank. A box that was typed in stays, since it will be sent. */
export function SellerFields({ missing, typed, errors, onChange }: Props): ReactNode {
  const shown = DETAILS.filter((detail) => missing.includes(detail) || typed[detail] !== undefined)
  if (shown.length === 0) return null
  return (
    <fieldset className="plain-fieldset seller-fields">
      <legend className="muted">Datos para el documento de compra (opcionales)</legend>
      <div className="field-grid">
        {shown.map((detail) => (
          <TextInput
            key={detail}
            {...FIELDS[detail]}
            value={typed[detail] ?? ''}
            error={errors[`seller.${detail}`]}
            onChange={(text) => {
              onChange({ ...typed, [detail]: text })
            }}
          />
        ))}
      </div>
    </fieldset>
  )
}
