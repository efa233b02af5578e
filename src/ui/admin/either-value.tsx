import { type ReactNode, useId } from 'react'

interface Props<Side extends string> {
  label: string
  options: { side: Side; title: string; value: ReactNode }[]
  chosen: Side | undefined
  onChoose: (side: Side) => void
}

/** Two values of one field, side by side, of which one is to stay. */
export function EitherValue<Side extends string>({
  label,
  options,
  chosen,
  onChoose,
}: Props<Side>): ReactNode {
  const name = useId()
  return (
    <fieldset className="plain-fieldset either-value">
      <legend className="field__label">{label}</legend>
      {options.map(({ side, title, value }) => (
        <label key={side}>
          <input
            type="radio"
            name={name}
            checked={side === chosen}
            onChange={() => {
              onChoose(side)
            }}
          />
          <span className="muted">{title}</span> <span className="either-value__value">{value}</span>
        </label>
      ))}
    </fieldset>
  )
}
