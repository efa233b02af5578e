'use client'

import type { ReactNode } from 'react'

import { ActionForm, Submit } from '@/ui/site/action-form'

import { signOutAction } from '../actions'
import { texts } from '../texts'
import { useArrive } from './use-arrive'

export function SignOutButton(): ReactNode {
  return (
    <ActionForm action={signOutAction} onDone={useArrive(texts.signOut.done)}>
      <Submit quiet>{texts.signOut.label}</Submit>
    </ActionForm>
  )
}
