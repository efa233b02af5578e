'use client'

import type { ReactNode } from 'react'

import { Submit, TextInput } from '@/ui/site/action-form'
import { Card } from '@/ui/site/card'
import { EditForm } from '@/ui/site/edit-form'

import { texts } from '../texts/es'
import { saveOwnNifAction } from './actions'

const words = texts.nif

export function NifCard({ client, nif }: { client: number; nif: string }): ReactNode {
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <EditForm
        stored={{ nif }}
        save={(changes, seen) => saveOwnNifAction({ ...changes, seen, id: client })}
        done={words.done}
      >
        <TextInput
          name="nif"
          label={words.label}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          defaultValue={nif}
        />
        <div className="grid sm:justify-start">
          <Submit>{words.submit}</Submit>
        </div>
      </EditForm>
    </Card>
  )
}
