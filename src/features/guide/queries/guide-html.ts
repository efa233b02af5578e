import { readFile } from 'node:fs/promises'

import { Marked } from 'marked'

import { homePath } from '@/platform/settings/environment'

import { GUIDE_PAGES, type GuidePage, guidePath } from '../paths'

const markdown = new Marked({
  renderer: {
    // The other docs are for whoever runs the server, and are not served.
    link({ href, tokens }) {
      const page = GUIDE_PAGES.find((name) => href === `${name}.md`)
      const words = this.parser.parseInline(tokens)
      return page ? `<a href="${guidePath(page)}">${words}</a>` : words
    },
  },
  walkTokens(token) {
    if (token.type === 'image') token.href = `/api/guide/${String(token.href)}`
  },
})

export async function guideHtml(page: GuidePage): Promise<string> {
  return markdown.parse(await readFile(homePath(`docs/${page}.md`), 'utf8'))
}
