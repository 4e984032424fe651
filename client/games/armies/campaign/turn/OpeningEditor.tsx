export { Builder as OpeningEditor } from '../../builder/Builder.tsx';
