'use client'

import type { ReactNode } from 'react'
import { toast } from 'sonner'

import { ActionForm, Submit, TextInput } from '@/ui/site/action-form'
import { Card } from '@/ui/site/card'

import { saveOwnNifAction } from '../actions'
import { texts } from '../texts'

const words = texts.nif

export function NifCard({ client, nif }: { client: number; nif: string }): ReactNode {
  return (
    <Card title={words.title}>
      <p className="text-ink-soft">{words.lead}</p>
      <ActionForm
        action={(values) => saveOwnNifAction({ ...values, id: client })}
        onDone={() => {
          toast.success(words.done)
        }}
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
      </ActionForm>
    </Card>
  )
}
