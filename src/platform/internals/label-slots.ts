import type { Config, Field } from 'payload'

export const SPANISH_LABELS = '/platform/internals/spanish-labels#SpanishLabels'

export function withLabelsIn<Owner extends { admin?: object }>(owner: Owner, slot: string): Owner {
  const { components } = (owner.admin ?? {}) as { components?: Record<string, unknown[] | undefined> }
  const filled = { ...components, [slot]: [...(components?.[slot] ?? []), SPANISH_LABELS] }
  return { ...owner, admin: { ...owner.admin, components: filled } }
}

function inFields<Owner extends { fields: Field[] }>(owner: Owner): Owner {
  const fields = owner.fields.map((field) => {
    if (field.type === 'tabs') return { ...field, tabs: field.tabs.map(inFields) }
    const whole = 'fields' in field ? inFields(field) : field
    return ['array', 'checkbox', 'richText'].includes(field.type) ? withLabelsIn(whole, 'afterInput') : whole
  })
  return { ...owner, fields }
}

/** Puts `SpanishLabels` beside each of Payload's components that has English written into it. */
export function withSpanishLabels(config: Config): Config {
  const collections = config.collections?.map((each) => withLabelsIn(inFields(each), 'afterListTable'))
  return { ...config, collections, globals: config.globals?.map(inFields) }
}
