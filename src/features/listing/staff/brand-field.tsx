import type { ReactNode } from 'react'

import { MAX_BRAND_LENGTH } from '@/domain/catalogue/rules'
import { fold } from '@/domain/search'
import { TextInput } from '@/ui/admin/inputs'

const CHIPS = 12

/** As it is already spelt, so that «zara» and «Zara» are one brand in the site's filter. */
export function knownSpelling(typed: string, brands: string[]): string | null {
  const brand = typed.trim()
  return brand ? (brands.find((each) => fold(each) === fold(brand)) ?? brand) : null
}

interface Props {
  value: string
  /** The likeliest first. */
  brands: string[]
  onChange: (brand: string) => void
}

/** A row of the usual brands, which narrows to those that complete what is typed. */
export function BrandField({ value, brands, onChange }: Props): ReactNode {
  const usual = brands.slice(0, CHIPS)
  const offered = usual.includes(value)
    ? usual
    : brands.filter((each) => fold(each).includes(fold(value.trim())))
  return (
    <div className="brand-field">
      <TextInput
        label="Marca (opcional)"
        autoCapitalize="words"
        maxLength={MAX_BRAND_LENGTH}
        value={value}
        onChange={onChange}
      />
      {brands.length > 0 && (
        <div className="choices" role="group" aria-label="Marcas ya usadas">
          {offered.slice(0, CHIPS).map((brand) => (
            <button
              key={brand}
              type="button"
              aria-pressed={brand === value}
              onClick={() => {
                onChange(brand === value ? '' : brand)
              }}
            >
              {brand}
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
