// Everything that shows artwork, in a file of its own so that the lobby need not wait for it.
export { Board } from './Board.tsx';
export { Lineup } from './Lineup.tsx';
export { MiniBoard } from './battle/MiniBoard.tsx';
export { OpeningEditor } from './turn/OpeningEditor.tsx';
