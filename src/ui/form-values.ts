/** The text in a form's named controls. */
export function formValues(form: HTMLFormElement): Record<string, string> {
  const entries = [...new FormData(form)].flatMap(([name, value]) =>
    typeof value === 'string' ? [[name, value]] : [],
  )
  return Object.fromEntries(entries) as Record<string, string>
}

/** Takes the person to the first of a form's controls that has an error. */
export function focusFirstError(form: HTMLFormElement, errors: Partial<Record<string, string>>): boolean {
  const controls = [...form.querySelectorAll<HTMLInputElement>('[name]:not([type=hidden])')]
  const first = controls.find(({ name }) => errors[name])
  first?.focus()
  return first !== undefined
}
