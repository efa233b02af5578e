export {
  PrivateFrame as default,
  privateMetadata as generateMetadata,
} from '@/features/website/site/frame/private-frame'
