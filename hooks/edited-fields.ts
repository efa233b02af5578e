import type { CollectionBeforeChangeHook } from 'payload'

type Doc = Record<string, unknown> & { id: number; editedFields?: string | null }

/** Remembers which of these fields have been changed in the shop, so that an old file cannot undo that unasked. */
export function noteEditedFields(names: string[]): CollectionBeforeChangeHook<Doc> {
  return ({ data, originalDoc, operation }) => {
    if (operation !== 'update' || !originalDoc) return data
    const earlier = originalDoc.editedFields?.split(' ') ?? []
    const edited = names.filter(
      (name) => earlier.includes(name) || (data[name] || null) !== (originalDoc[name] || null),
    )
    return { ...data, editedFields: edited.join(' ') || null }
  }
}
