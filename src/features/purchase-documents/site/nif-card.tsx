'use client'

import type { ReactNode } from 'react'

import { Submit, TextInput } from '@/ui/site/action-form'
import { Card } from '@/ui/site/card'
import { EditForm } from '@/ui/site/edit-form'

import type { documentTexts } from '../texts/texts'
import { saveOwnNifAction } from './actions'

interface Props {
  client: number
  nif: string
  words: typeof documentTexts.es.nif
}

export function NifCard({ client, nif, words }: Props): ReactNode {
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
