import { APIError, type CollectionBeforeChangeHook, type CollectionBeforeOperationHook } from 'payload'

import type { LegalText } from '@/payload-types'

/** The site must always have its legal pages, and unpublishing would turn the published version into a draft. */
export const stayPublished: CollectionBeforeOperationHook = ({ args }) => {
  if ('unpublishAllLocales' in args && args.unpublishAllLocales) {
    throw new APIError('Los textos legales no se pueden retirar de la web: publica otra versión', 400)
  }
}

/** Restoring a version drops whatever staff may not write and, unlike an update, puts nothing in its place. */
export const keepSlug: CollectionBeforeChangeHook<LegalText> = ({ data, originalDoc }) => ({
  ...data,
  slug: originalDoc?.slug ?? data.slug,
})
