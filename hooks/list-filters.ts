import type { CollectionBeforeOperationHook, SanitizedCollectionConfig, Where, WhereField } from 'payload'

type Rewrite = (
  field: string,
  condition: WhereField,
  collection: SanitizedCollectionConfig,
) => Where | undefined

/** A hook that passes each condition of a query, however deep, through `rewrite`. One that it leaves is kept. */
export function rewriteConditions(rewrite: Rewrite): CollectionBeforeOperationHook {
  return ({ args, collection }) => {
    const rewritten = (where: Where): Where =>
      Object.fromEntries(
        Object.entries(where).flatMap(([key, condition]): [string, Where[string]][] =>
          Array.isArray(condition)
            ? [[key, condition.map(rewritten)]]
            : Object.entries(rewrite(key, condition, collection) ?? { [key]: condition }),
        ),
      )
    if ('where' in args && args.where) args.where = rewritten(args.where)
  }
}

/** What was typed in a list's search box, if the condition is that. */
export function searched(field: string, condition: WhereField | undefined): string | undefined {
  const typed: unknown = field === 'search' ? condition?.like : undefined
  return typeof typed === 'string' ? typed : undefined
}
