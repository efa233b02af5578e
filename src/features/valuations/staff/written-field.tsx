import type { ReactNode } from 'react'

import { typedText } from '@/domain/schemas'
import type { Written } from '@/features/valuing/staff/pending/use-written'
import { Field, type FieldProps } from '@/ui/field'

type Props = FieldProps & Written & { rows: number; limit: number }

/** Without `maxLength`, which would cut a pasted text short without a word. */
export function WrittenField({ text, write, conflict, rows, limit, ...field }: Props): ReactNode {
  return (
    <>
      <Field {...field} error={typedText(limit).safeParse(text).error?.issues[0]?.message}>
        {(control) => (
          <textarea
            {...control}
            className="field__control"
            rows={rows}
            value={text}
            onChange={({ target }) => {
              write(target.value)
            }}
          />
        )}
      </Field>
      {conflict}
    </>
  )
}
