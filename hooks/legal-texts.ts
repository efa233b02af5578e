import { APIError, type CollectionBeforeOperationHook } from 'payload'

/** The site must always have its legal pages, and unpublishing would turn the published version into a draft. */
export const stayPublished: CollectionBeforeOperationHook = ({ args }) => {
  if ('unpublishAllLocales' in args && args.unpublishAllLocales) {
    throw new APIError('Los textos legales no se pueden retirar de la web: publica otra versión', 400)
  }
}
