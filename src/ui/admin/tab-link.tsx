import type { ComponentProps, ReactNode } from 'react'

interface Props extends Pick<ComponentProps<'a'>, 'href' | 'onClick' | 'children' | 'aria-label'> {
  primary?: boolean
}

/** Opens another tab or app, and looks like a button. Payload's own link button swallows a click that has a handler. */
export function TabLink({ primary, ...link }: Props): ReactNode {
  return (
    <a
      {...link}
      target="_blank"
      rel="noreferrer"
      className={primary ? 'tab-link tab-link--primary' : 'tab-link'}
    />
  )
}
