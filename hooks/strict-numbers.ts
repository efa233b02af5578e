import type { CollectionBeforeOperationHook, FlattenedField, GlobalBeforeOperationHook } from 'payload'

/** Payload reads the text "19,99" as 19. Blanking it lets the field's own rule refuse it instead. */
function blankMisreadNumbers(fields: FlattenedField[], args: unknown): void {
  const { data } = args as { data?: Record<string, unknown> }
  if (!data) return
  for (const { name, type } of fields) {
    const value = data[name]
    if (type === 'number' && typeof value === 'string' && !/^(-?\d+)?$/.test(value)) data[name] = Number.NaN
  }
}

export const strictNumbers: CollectionBeforeOperationHook = ({ args, collection }) => {
  blankMisreadNumbers(collection.flattenedFields, args)
}

export const strictGlobalNumbers: GlobalBeforeOperationHook = ({ args, global }) => {
  blankMisreadNumbers(global.flattenedFields, args)
}
