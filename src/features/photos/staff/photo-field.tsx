'use client'

import './styles.css'

import { FieldDescription, FieldError, FieldLabel, useField, useForm } from '@payloadcms/ui'
import { Camera, Images, type LucideIcon } from 'lucide-react'
import { useSearchParams } from 'next/navigation'
import type { UploadFieldClientProps } from 'payload'
import { type ComponentProps, type ReactNode, useState } from 'react'

import { PHOTO_TYPES } from '@/domain/photos'

import { uploadPhoto } from './photo-api'
import { PhotoTile } from './photo-tile'

type Held = number | number[] | null | undefined

interface PickerProps extends ComponentProps<'input'> {
  label: string
  Icon: LucideIcon
  onPick: (files: File[]) => Promise<void>
}

/** Naming the types makes an iPad hand over its HEIC photos as JPEG. */
function Picker({ label, Icon, onPick, ...input }: PickerProps): ReactNode {
  return (
    <label className="file-target photo-tile photo-tile--picker">
      <Icon aria-hidden />
      {label}
      <input
        type="file"
        accept={PHOTO_TYPES.join()}
        onChange={({ target }) => {
          void onPick([...(target.files ?? [])])
          target.value = ''
        }}
        {...input}
      />
    </label>
  )
}

function Photos({ field, path }: UploadFieldClientProps): ReactNode {
  const { value, setValue, showError, disabled } = useField<Held>({ path })
  const { setProcessing } = useForm()
  const [uploading, setUploading] = useState(false)
  const [faults, setFaults] = useState<string[]>([])
  const ids = [value ?? []].flat()
  const limit = field.hasMany ? (field.maxRows ?? Infinity) : 1
  const hold = (next: number[]): void => {
    setValue(field.hasMany ? next : (next[0] ?? null))
  }

  async function add(files: File[]): Promise<void> {
    // Saving now would leave these photos out, so the form waits.
    setProcessing(true)
    setUploading(true)
    const next = [...ids]
    const refused: string[] = []
    for (const file of files) {
      const result = next.length < limit ? await uploadPhoto(file) : null
      if (result?.ok) next.push(result.value.id)
      else refused.push(`${file.name}: ${result?.message ?? `No caben más de ${String(limit)} fotos`}`)
    }
    setUploading(false)
    setProcessing(false)
    setFaults(refused)
    if (next.length > ids.length) hold(next)
  }

  return (
    <div className="field-type photo-field">
      <FieldLabel as="span" label={field.label} />
      <FieldError path={path} showError={showError} />
      <fieldset className="plain-fieldset" disabled={disabled} aria-label="Fotos">
        <ul>
          {ids.map((id, index) => {
            const others = ids.filter((other) => other !== id)
            return (
              <PhotoTile
                key={id}
                id={id}
                position={index + 1}
                onRemove={() => {
                  hold(others)
                }}
                onMakeFirst={() => {
                  hold([id, ...others])
                }}
              />
            )
          })}
        </ul>
        {ids.length < limit && (
          <>
            <Picker label="Hacer foto" Icon={Camera} capture="environment" onPick={add} />
            <Picker label="Elegir fotos" Icon={Images} multiple={field.hasMany} onPick={add} />
          </>
        )}
      </fieldset>
      <div role="status">
        {uploading && <p className="field__hint">Subiendo...</p>}
        {faults.map((fault, index) => (
          <p key={index} className="field__error">
            {fault}
          </p>
        ))}
      </div>
      <FieldDescription path={path} description={field.admin?.description} />
    </div>
  )
}

/** One tap from the form to the camera, where Payload's own field takes a drawer and a second form. */
export function PhotoField(props: UploadFieldClientProps): ReactNode {
  // «Guardar y añadir otro» changes only the address, and the next product must not inherit this one's complaints.
  return <Photos key={useSearchParams().toString()} {...props} />
}
