import type { ReactNode } from 'react'

import { type Choice, CHOICE_NAMES } from '@/domain/client-differences'
import { EitherValue } from '@/ui/admin/either-value'

interface Props {
  choices: Choice[]
  onChange: (choices: Choice[]) => void
}

export function MergeChoices({ choices, onChange }: Props): ReactNode {
  if (choices.length === 0) return <p>Las dos fichas no se contradicen en nada.</p>
  return (
    <>
      <p>Estos datos no coinciden. Elige cuál se queda; el otro se pierde.</p>
      {choices.map(({ field, survivor, duplicate, kept }) => (
        <EitherValue
          key={field}
          label={CHOICE_NAMES[field]}
          options={[
            { side: 'survivor', title: 'En esta ficha', value: survivor },
            { side: 'duplicate', title: 'En la que sobra', value: duplicate },
          ]}
          chosen={kept}
          onChoose={(side) => {
            onChange(choices.map((choice) => (choice.field === field ? { ...choice, kept: side } : choice)))
          }}
        />
      ))}
    </>
  )
}
