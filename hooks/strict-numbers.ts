import type { CollectionBeforeOperationHook, FlattenedField, GlobalBeforeOperationHook } from 'payload'

/** Payload reads the text "19,99" as 19. Made NaN, it is refused by the field's own rule instead. */
function refuseTextInNumbers(fields: FlattenedField[], args: unknown): void {
  const { data } = args as { data?: Record<string, unknown> }
  if (!data) return
  for (const { name, type } of fields) {
    const value = data[name]
    if (type === 'number' && typeof value === 'string' && !/^(-?\d+)?$/.test(value)) data[name] = Number.NaN
  }
}

export const strictNumbers: CollectionBeforeOperationHook = ({ args, collection }) => {
  refuseTextInNumbers(collection.flattenedFields, args)
}

export const strictGlobalNumbers: GlobalBeforeOperationHook = ({ args, global }) => {
  refuseTextInNumbers(global.flattenedFields, args)
}
