'use client'

import {
  Bell,
  KeyRound,
  LayoutDashboard,
  LogOut,
  type LucideIcon,
  Menu,
  MessageCircle,
  ShieldCheck,
  ShoppingBag,
  Sprout,
  Ticket,
  UserRound,
  X,
} from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'

import { type Locale, pathIn } from '@/domain/locale'
import { signOutAction } from '@/features/accounts/site/actions'
import { useFormWords } from '@/features/accounts/site/form-words'
import { Dialog } from '@/ui/dialog'
import { ActionButton } from '@/ui/site/action-button'
import { useHydrated } from '@/ui/use-hydrated'

import { type Section, sectionPath } from '../sections'
import type { areaTexts } from '../texts/texts'

const ICONS: Record<Section, LucideIcon> = {
  impacto: Sprout,
  valoraciones: ShoppingBag,
  avisos: Bell,
  vale: Ticket,
  datos: UserRound,
  password: KeyRound,
  privacidad: ShieldCheck,
  admin: LayoutDashboard,
  contacto: MessageCircle,
}

const ENTRY =
  'hover:bg-sand aria-[current]:bg-sage-soft flex min-h-12 w-full cursor-pointer items-center gap-3 rounded-2xl px-4 font-medium aria-[current]:font-semibold'

interface Props {
  sections: Section[]
  current: Section
  locale: Locale
  words: Pick<typeof areaTexts.es, 'title' | 'menu' | 'closeMenu' | 'sections'>
}

function Entries({
  sections,
  current,
  locale,
  words,
  onChoose,
}: Props & { onChoose?: () => void }): ReactNode {
  const { signOut } = useFormWords()
  return (
    <div className="grid gap-1">
      {sections.map((section) => {
        const Icon = ICONS[section]
        return (
          <Link
            key={section}
            href={pathIn(locale, sectionPath(section))}
            prefetch={false}
            aria-current={section === current ? 'page' : undefined}
            className={ENTRY}
            onClick={onChoose}
          >
            <Icon size={20} strokeWidth={1.75} aria-hidden />
            {words.sections[section]}
          </Link>
        )
      })}
      <hr className="border-line my-2" />
      <ActionButton action={signOutAction} done={signOut.done} className={ENTRY}>
        <LogOut size={20} strokeWidth={1.75} aria-hidden />
        {signOut.label}
      </ActionButton>
    </div>
  )
}

/** A fixed sidebar on a wide screen, and a panel that slides in on a narrow one. */
export function AccountMenu(props: Props): ReactNode {
  const { words } = props
  const [open, setOpen] = useState(false)
  const close = (): void => {
    setOpen(false)
  }

  return (
    <nav aria-label={words.menu} className="md:sticky md:top-24">
      <div className="hidden md:block">
        <Entries {...props} />
      </div>
      <button
        type="button"
        className="button button--quiet bg-paper w-full md:hidden"
        aria-haspopup="dialog"
        disabled={!useHydrated()}
        onClick={() => {
          setOpen(true)
        }}
      >
        <Menu size={20} aria-hidden />
        {words.menu}
      </button>
      {open && (
        <Dialog
          title={words.title}
          onClose={close}
          className="bg-paper text-ink backdrop:bg-ink/50 h-dvh max-h-none w-72 p-3 transition-transform duration-200 starting:-translate-x-full [&>h2]:px-4 [&>h2]:pt-3 [&>h2]:pb-5 [&>h2]:text-2xl"
        >
          <button
            type="button"
            aria-label={words.closeMenu}
            className="absolute top-4 right-3 grid size-11 cursor-pointer place-items-center rounded-full"
            onClick={close}
          >
            <X aria-hidden />
          </button>
          <Entries {...props} onChoose={close} />
        </Dialog>
      )}
    </nav>
  )
}
