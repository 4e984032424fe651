import { whatIf } from '../replay/playable-replay.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof whatIf>>): void => {
  self.postMessage(whatIf(...data));
};
