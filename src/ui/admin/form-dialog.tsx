'use client'

import { type ReactNode, useState } from 'react'

import type { FieldErrors } from '@/domain/result'

import { Dialog } from '../dialog'
import { FieldError } from '../field'
import { Button } from './button'
import { ScriptedForm } from './scripted-form'
import { type Form, useSubmission } from './use-submission'

interface Props<Value> extends Form<Value> {
  title: string
  submit: string
  /** The way out, where «Cancelar» would be ambiguous. */
  dismiss?: string
  children: (errors: FieldErrors) => ReactNode
}

/** A short form over the page. */
export function FormDialog<Value>({
  title,
  submit,
  dismiss = 'Cancelar',
  children,
  ...form
}: Props<Value>): ReactNode {
  const { errors, failure, working, submit: send } = useSubmission(form)
  const { onClose } = form

  return (
    <Dialog title={title} onClose={onClose}>
      <ScriptedForm className="stack" onSubmit={send}>
        {children(errors)}
        <FieldError message={failure} />
        <div className="button-row">
          <Button onClick={onClose}>{dismiss}</Button>
          <Button look="primary" type="submit" disabled={working}>
            {submit}
          </Button>
        </div>
      </ScriptedForm>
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
