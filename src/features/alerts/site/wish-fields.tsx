'use client'

import type { ComponentProps, ReactNode } from 'react'

import { Field } from '@/ui/field'
import { useFieldError, useTyped } from '@/ui/site/action-form'

import type { WishChoices } from './wish-choices'

function Choice({ label, ...input }: ComponentProps<'input'> & { label: ReactNode }): ReactNode {
  return (
    <label className="pill has-checked:border-ink has-checked:bg-ink has-focus-visible:outline-sage-deep relative bg-white px-3 outline-offset-2 has-checked:text-white has-focus-visible:outline-2">
      <input className="absolute inset-0 size-full cursor-pointer opacity-0" {...input} />
      {label}
    </label>
  )
}

function MonthGroup({ label, months }: { label: string; months: WishChoices['born'] }): ReactNode {
  return (
    <optgroup label={label}>
      {months.map(([month, name]) => (
        <option key={month} value={month}>
          {name}
        </option>
      ))}
    </optgroup>
  )
}

/** A month of birth, or sizes. Styles show the chosen half, so that it needs no script. */
export function WishFields({ expected, born, sizes, words }: WishChoices): ReactNode {
  const typed = useTyped()
  const bySize = typed ? typed.by === 'size' : sizes.some(({ ticked }) => ticked)
  return (
    <div className="group/wish grid grid-cols-1 gap-4">
      <div role="radiogroup" aria-label={words.by} className="grid grid-cols-2 gap-2">
        <Choice type="radio" name="by" value="age" label={words.byAge} defaultChecked={!bySize} />
        <Choice type="radio" name="by" value="size" label={words.bySize} defaultChecked={bySize} />
      </div>
      <Field
        label={words.birthMonth}
        hint={words.birthHint}
        error={useFieldError('birthMonth')}
        className="group-has-[[value=size]:checked]/wish:hidden"
      >
        {(control) => (
          <select
            name="birthMonth"
            defaultValue={typed?.birthMonth ?? ''}
            className="field__control"
            {...control}
          >
            <option value="">{words.choose}</option>
            <MonthGroup label={words.expected} months={expected} />
            <MonthGroup label={words.born} months={born} />
          </select>
        )}
      </Field>
      <fieldset className="group-has-[[value=age]:checked]/wish:hidden">
        <legend className="field__label mb-1.5">{words.sizes}</legend>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-2 text-sm">
          {sizes.map(({ size, ticked, name, centimetres }) => (
            <Choice
              key={size}
              type="checkbox"
              name={size}
              label={
                <span className="py-1 text-center leading-tight">
                  {name} <span className="block text-xs font-normal">{centimetres}</span>
                </span>
              }
              defaultChecked={typed ? size in typed : ticked}
            />
          ))}
        </div>
      </fieldset>
    </div>
  )
}
