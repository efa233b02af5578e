import type { DocumentViewClientProps, DocumentViewServerProps } from 'payload'
import type { ReactNode } from 'react'

import { parseId } from '@/domain/schemas'
import { AccountPanel } from '@/features/accounts/staff/account-panel'
import { ClientSheet } from '@/features/clients/client-sheet'
import { ClientValuations } from '@/features/clients/client-valuations'
import { MergePanel } from '@/features/clients/merge-panel'
import { readShownEmail } from '@/features/clients/read-shown-email'
import { PrivacyPanel } from '@/features/privacy/staff/privacy-panel'
import type { Client } from '@/payload-types'

export async function ClientView(
  props: DocumentViewServerProps & DocumentViewClientProps,
): Promise<ReactNode> {
  const { doc, initPageResult, searchParams, formState, documentSubViewType, viewType, SaveButton } = props
  const form: DocumentViewClientProps = { formState, documentSubViewType, viewType, SaveButton }
  const client = initPageResult.docID ? (doc as Client) : null
  return (
    <ClientSheet
      {...form}
      client={client}
      email={client && (await readShownEmail(initPageResult.req.payload, client))}
    >
      {client && !client.erasedOn && <AccountPanel req={initPageResult.req} client={client} />}
      {client && (
        <ClientValuations
          req={initPageResult.req}
          client={client}
          page={parseId(searchParams?.pagina) ?? 1}
        />
      )}
      {client && !client.erasedOn && (
        <>
          <MergePanel survivor={client} />
          <PrivacyPanel req={initPageResult.req} client={client} />
        </>
      )}
    </ClientSheet>
  )
}
