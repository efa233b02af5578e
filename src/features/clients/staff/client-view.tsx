import type { DocumentViewClientProps, DocumentViewServerProps } from 'payload'
import type { ReactNode } from 'react'

import type { Client } from '@/payload-types'
import { panelsFor } from '@/shop/panels'

import { readShownEmail } from '../queries/read-shown-email'
import { ClientSheet } from './client-sheet'

export async function ClientView(
  props: DocumentViewServerProps & DocumentViewClientProps,
): Promise<ReactNode> {
  const {
    doc,
    initPageResult,
    searchParams = {},
    formState,
    documentSubViewType,
    viewType,
    SaveButton,
  } = props
  const { req, docID } = initPageResult
  const form: DocumentViewClientProps = { formState, documentSubViewType, viewType, SaveButton }
  const client = docID ? (doc as Client) : null
  return (
    <ClientSheet {...form} client={client} email={client && (await readShownEmail(req.payload, client))}>
      {client && panelsFor('client', { req, searchParams, client })}
    </ClientSheet>
  )
}
