export { CopyPreview as default } from '@/features/website/site/copy-preview'
