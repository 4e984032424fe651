import { advise } from '../../../../shared/games/armies/coach/advice.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof advise>>): void => {
  self.postMessage(advise(...data));
};
