// Everything that shows artwork, in a file of its own so that the lobby need not wait for it.
export { Board } from './battle/Board.tsx';
export { Builder } from './builder/Builder.tsx';
export { Demo } from './Demo.tsx';
export { PickIcon } from './figures/pictures.tsx';
export { Lineup } from './Lineup.tsx';
export { MiniBoard } from './MiniBoard.tsx';
export { Poster } from './Poster.tsx';
export { PriceList } from './PriceList.tsx';
export { Thumbnail } from './Thumbnail.tsx';
