'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState, useTransition } from 'react'

import { type FieldErrors, isPassing, type Result } from '@/domain/result'

import { Dialog } from '../dialog'
import { reach } from '../reach'
import { Button } from './button'

interface Props<Value> {
  title: string
  submit: string
  /** The fields beside which the form shows a complaint. */
  fields: string[]
  action: () => Promise<Result<Value>>
  onDone: (value: Value) => void
  onClose: () => void
  children: (errors: FieldErrors) => ReactNode
}

/** A short form over the page. It stays open, with what was typed, for as long as trying again could help. */
export function FormDialog<Value>({
  title,
  submit,
  fields,
  action,
  onDone,
  onClose,
  children,
}: Props<Value>): ReactNode {
  const [errors, setErrors] = useState<FieldErrors>({})
  const [failure, setFailure] = useState<string>()
  const [working, startWorking] = useTransition()

  async function send(): Promise<void> {
    const result = await reach(action)
    if (result.ok) {
      onDone(result.value)
      onClose()
      return
    }
    const besideField = fields.some((name) => result.fields[name])
    if (besideField || isPassing(result)) {
      setErrors(result.fields)
      setFailure(besideField ? undefined : result.message)
      return
    }
    toast.error(result.message)
    onClose()
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          startWorking(send)
        }}
      >
        {children(errors)}
        {failure && (
          <p role="alert" className="field__error">
            {failure}
          </p>
        )}
        <div className="button-row">
          <Button onClick={onClose}>Volver</Button>
          <Button look="primary" type="submit" disabled={working}>
            {submit}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}

interface OpenerProps {
  label: ReactNode
  look?: 'primary'
  disabled?: boolean
  /** Made anew each time that it opens, so that it starts from what is on screen then. */
  children: (close: () => void) => ReactNode
}

export function DialogButton({ label, children, ...button }: OpenerProps): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button
        {...button}
        onClick={() => {
          setOpen(true)
        }}
      >
        {label}
      </Button>
      {open &&
        children(() => {
          setOpen(false)
        })}
    </>
  )
}
