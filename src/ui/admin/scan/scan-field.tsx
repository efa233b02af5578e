'use client'

import './styles.css'

import { Camera as CameraIcon, CameraOff } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'

import { FieldError, InputField } from '../../field'
import { useHydrated } from '../../use-hydrated'
import { Button } from '../button'
import { ScriptedForm } from '../scripted-form'
import { Camera } from './camera'
import { allowSounds, play } from './sounds'

const MAX_CODE_LENGTH = 100

const TAKES_LETTERS =
  'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file], [inputmode=decimal], [inputmode=numeric])'

/** A scanner types wherever the focus is. Our codes begin with a letter, which tells one from a price being typed. */
function beginsCode({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false
  if (target.closest(TAKES_LETTERS) || document.querySelector('dialog[open]')) return false
  return (target.matches('input') ? /^[a-z]$/i : /^[a-z\d]$/i).test(key)
}

interface Props {
  /** Called with each code as it was read or typed, trimmed. It must not wait for the one before. */
  onScan: (code: string) => void
  /** Frees the camera, for a screen that also takes photos. */
  cameraPaused?: boolean
}

/** Takes codes from a keyboard scanner, from typing and from the camera. One on a screen. */
export function ScanField({ onScan, cameraPaused = false }: Props): ReactNode {
  // Uncontrolled, so that no render can come between a scanner's characters.
  const input = useRef<HTMLInputElement>(null)
  const hydrated = useHydrated()
  const [filming, setFilming] = useState(false)
  const [fault, setFault] = useState<string>()

  useEffect(() => {
    function catchCode(event: KeyboardEvent): void {
      if (beginsCode(event)) input.current?.focus()
    }
    // On a phone it would raise the keyboard over the camera's button.
    if (hydrated && matchMedia('(pointer: fine)').matches) input.current?.focus()
    document.addEventListener('keydown', catchCode)
    return () => {
      document.removeEventListener('keydown', catchCode)
    }
  }, [hydrated])

  function take(code: string): void {
    play('read')
    onScan(code.slice(0, MAX_CODE_LENGTH))
  }

  function takeTyped(): void {
    if (!input.current) return
    const code = input.current.value.trim()
    input.current.value = ''
    allowSounds()
    if (code) take(code)
  }

  return (
    <div className="scan-field">
      <ScriptedForm className="field-with-button" onSubmit={takeTyped}>
        <InputField
          ref={input}
          label="Código de la prenda"
          placeholder="Escanea o escribe"
          disabled={!hydrated}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          onKeyDown={(event) => {
            // Some scanners end with a tab.
            if (event.key !== 'Tab' || !/^[gv]\d{7}$/i.test(event.currentTarget.value)) return
            event.preventDefault()
            takeTyped()
          }}
        />
        <div className="button-row">
          <Button
            onClick={() => {
              allowSounds()
              setFault(undefined)
              setFilming(!filming)
            }}
          >
            {filming ? <CameraOff size={20} aria-hidden /> : <CameraIcon size={20} aria-hidden />}
            {filming ? 'Apagar' : 'Cámara'}
          </Button>
        </div>
      </ScriptedForm>
      <FieldError message={fault} />
      {filming && (
        <Camera
          paused={cameraPaused}
          onRead={take}
          onFault={(message) => {
            setFault(message)
            setFilming(false)
          }}
        />
      )}
    </div>
  )
}
