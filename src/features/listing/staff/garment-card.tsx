import { Camera, Images, X } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from 'react'

import { type Condition, CONDITIONS, type Size, SIZES, sizeSlug } from '@/domain/catalogue/product'
import { allows } from '@/domain/garment/lifecycle'
import { garmentName, situationOf } from '@/domain/garment/names'
import { garmentNumber } from '@/domain/garment/number'
import { formatEuros } from '@/domain/money'
import { PHOTO_TYPES } from '@/domain/photos'
import { capitalised } from '@/domain/text'
import type { GarmentView } from '@/features/garments/queries/read-garments'
import { HoldButton } from '@/features/garments/staff/hold-dialog'
import { Button } from '@/ui/admin/button'
import { ChoiceGroup } from '@/ui/admin/choice-group'
import { deviceStore, useStored } from '@/ui/device-store'
import { useHydrated } from '@/ui/use-hydrated'

import { canBePhotographed } from '../drafts'
import { BrandField, knownSpelling } from './brand-field'
import { DraftPhoto } from './draft-photo'
import { type Details, queueDrop, queuePhoto } from './queues'
import { shrinkPhoto } from './shrink-photo'
import type { ShownDraft } from './use-drafts'

const SIZE_LABELS = Object.fromEntries(SIZES.map((size) => [size, sizeSlug(size)])) as Record<Size, string>
const CONDITION_LABELS = Object.fromEntries(CONDITIONS.map((each) => [each, capitalised(each)])) as Record<
  Condition,
  string
>

const LATEST_BRANDS = 4
const lastChoices = deviceStore<Partial<Omit<Details, 'brand'>> & { brands?: string[] }>('listing-choices')

interface PickerProps extends ComponentProps<'input'> {
  onPick: (file: File) => Promise<void>
}

/** Naming the types makes an iPhone hand over its HEIC photos as JPEG. */
function Picker({ className, children, onPick, ...input }: PickerProps): ReactNode {
  return (
    <label className={className}>
      {children}
      <input
        {...input}
        type="file"
        accept={PHOTO_TYPES.join()}
        onChange={({ target }) => {
          const [file] = target.files ?? []
          if (file) void onPick(file)
          target.value = ''
        }}
      />
    </label>
  )
}

function noticeFor(garment: GarmentView): string | null {
  if (garment.state !== 'a_la_venta') return situationOf(garment)
  return garment.productId ? 'Ya tiene producto: al publicarla, la foto nueva será su portada.' : null
}

interface Props {
  garment: GarmentView
  /** If it has been photographed already. */
  draft: ShownDraft | undefined
  brands: string[]
  onChanged: (garment: GarmentView) => void
  onClose: () => void
}

/** Asks only for what the garment lacks. Taking the photo saves it all and closes the card. */
export function GarmentCard({ garment, draft, brands: used, onChanged, onClose }: Props): ReactNode {
  const card = useRef<HTMLElement>(null)
  const title = useId()
  const hydrated = useHydrated()
  const last = useStored(lastChoices) ?? {}
  const [chosen, setChosen] = useState<Partial<Details>>({})
  const [correcting, setCorrecting] = useState(Boolean(draft))
  const [working, setWorking] = useState(false)
  const [fault, setFault] = useState(draft?.upload?.fault)
  // Which also puts away the keyboard, if its code was typed.
  useEffect(() => card.current?.focus({ preventScroll: true }), [])

  const size = chosen.size ?? garment.size ?? last.size ?? null
  const condition = chosen.condition ?? garment.condition ?? last.condition ?? null
  // The last brand is offered first and never assumed: the next garment is seldom of the same one.
  const brands = [...new Set([...(last.brands ?? []), ...used])]
  const brand = chosen.brand ?? garment.brand ?? ''
  const known = [garment.size, garment.condition, garment.brand].filter(Boolean)
  const lacking = [!size && 'la talla', !condition && 'el estado'].filter(Boolean).join(' y ')

  function choose(details: Partial<Details>): void {
    setChosen({ ...chosen, ...details })
    // At once: a phone that reloads on coming back from its camera would otherwise mark the previous garment's.
    lastChoices.write({
      ...last,
      size: details.size ?? last.size,
      condition: details.condition ?? last.condition,
    })
  }

  async function take(file: File): Promise<void> {
    setWorking(true)
    const photo = await shrinkPhoto(file)
    if (!photo.ok) {
      setWorking(false)
      setFault(photo.message)
      return
    }
    const spelt = knownSpelling(brand, brands)
    await queuePhoto(garment, { size, condition, brand: spelt }, photo.value)
    const latest = [...new Set([spelt ?? [], last.brands ?? []].flat())].slice(0, LATEST_BRANDS)
    lastChoices.write({ ...lastChoices.read(), brands: latest })
    onClose()
  }

  const picker = { onPick: take, disabled: !hydrated || working || Boolean(lacking) }
  const notice = noticeFor(garment)
  return (
    <section ref={card} className="garment-card" aria-labelledby={title} tabIndex={-1}>
      <header>
        {draft && <DraftPhoto draft={draft} />}
        <div>
          <h2 id={title}>
            {garmentName(garment)} · {formatEuros(garment.priceCents)}
          </h2>
          <p className="muted">{[garmentNumber(garment.id), ...(correcting ? [] : known)].join(' · ')}</p>
        </div>
        <Button label="Cerrar" onClick={onClose}>
          <X size={20} aria-hidden />
        </Button>
      </header>
      {notice && <p className="notice">{notice}</p>}
      <div className="button-row">
        {!correcting && known.length > 0 && (
          <Button
            onClick={() => {
              setCorrecting(true)
            }}
          >
            Corregir datos
          </Button>
        )}
        {allows(garment, 'hold') && <HoldButton garment={garment} onDone={onChanged} />}
        {draft && (
          <Button
            look="danger"
            onClick={() => {
              queueDrop(draft)
              onClose()
            }}
          >
            No publicarla
          </Button>
        )}
      </div>
      {canBePhotographed(garment) && (
        <>
          {(correcting || !garment.brand) && (
            <BrandField
              value={brand}
              brands={brands}
              onChange={(typed) => {
                choose({ brand: typed })
              }}
            />
          )}
          {(correcting || !garment.size) && (
            <ChoiceGroup
              label="Talla, en meses"
              options={SIZES}
              labels={SIZE_LABELS}
              value={size}
              onChoose={(value) => {
                choose({ size: value })
              }}
            />
          )}
          {(correcting || !garment.condition) && (
            <ChoiceGroup
              label="Estado"
              options={CONDITIONS}
              labels={CONDITION_LABELS}
              value={condition}
              onChoose={(value) => {
                choose({ condition: value })
              }}
            />
          )}
          {fault && (
            <p role="alert" className="notice notice--bad">
              {fault}
            </p>
          )}
          <footer>
            <Picker {...picker} className="file-target photo-button" aria-label="Elegir de la galería">
              <Images aria-hidden />
            </Picker>
            <Picker {...picker} className="file-target photo-button photo-button--main" capture="environment">
              <Camera aria-hidden />
              {lacking ? `Elige ${lacking}` : draft ? 'Repetir foto' : 'Hacer foto'}
            </Picker>
          </footer>
        </>
      )}
    </section>
  )
}
