import { findWhatIf } from '../../../../../shared/games/armies/campaign/coach/what-if.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof findWhatIf>>): void => {
  self.postMessage(findWhatIf(...data));
};
