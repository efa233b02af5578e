import { wholeAddress } from './link'

export const LEGAL_SLUGS = ['aviso-legal', 'privacidad', 'cookies'] as const
export type LegalSlug = (typeof LEGAL_SLUGS)[number]

/** What a legal text may ask for between braces: `{nif}`. */
export const BLANKS = [
  'nombre',
  'titular',
  'nif',
  'registro',
  'direccion',
  'email',
  'telefono',
  'web',
] as const
export type Identity = Partial<Record<string, string | null>>

/** As much of a Lexical node as filling in needs to know. */
export interface TextTree {
  type: string
  text?: string
  /** A link's. */
  fields?: { url?: string }
  children?: TextTree[]
}

const BLANK = /\{(\p{L}+)\}/gu
const LINES = ['paragraph', 'listitem', 'heading']

function blanksIn({ text = '', children = [] }: TextTree): string[] {
  return [...Array.from(text.matchAll(BLANK), ([, name = '']) => name), ...children.flatMap(blanksIn)]
}

export const MAX_LEGAL_LENGTH = 40_000

export function lengthOf({ text = '', children = [] }: TextTree): number {
  return children.reduce((sum, child) => sum + lengthOf(child), text.length)
}

export function unknownBlanks(tree: TextTree): string[] {
  return blanksIn(tree).filter((name) => !BLANKS.some((known) => known === name))
}

/** Fills in the shop's identity, and leaves out each paragraph or list item that asks for something unset. */
export function fillBlanks<Tree extends TextTree>(tree: Tree, identity: Identity): Tree {
  const canBeSaid = (node: TextTree): boolean =>
    !LINES.includes(node.type) || blanksIn(node).every((name) => identity[name])
  return {
    ...tree,
    text: tree.text?.replace(BLANK, (_, name: string) => identity[name] ?? ''),
    children: tree.children
      ?.filter(canBeSaid)
      .map((child) => fillBlanks(child, identity))
      .filter(({ type, children }) => type !== 'list' || children?.length),
  }
}

/** The addresses that lead nowhere. */
export function brokenLinks({ fields, children = [] }: TextTree): string[] {
  const own = fields?.url && !wholeAddress(fields.url) ? [fields.url] : []
  return [...own, ...children.flatMap(brokenLinks)]
}

/** The same text with each link's address changed. */
export function mapLinks<Tree extends TextTree>(tree: Tree, change: (url: string) => string): Tree {
  const { fields, children } = tree
  return {
    ...tree,
    fields: fields?.url ? { ...fields, url: change(fields.url) } : fields,
    children: children?.map((child) => mapLinks(child, change)),
  }
}

/** For the links that were stored without their scheme. */
export function withWholeLinks<Tree extends TextTree>(tree: Tree): Tree {
  return mapLinks(tree, (url) => wholeAddress(url) ?? url)
}
