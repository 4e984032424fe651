import { memo, type ReactNode } from 'react';
import { drawHead, looksOf } from '../../../art/head.ts';
import { CLOTH } from '../../../art/palette.ts';
import { Picture } from '../../../art/Picture.tsx';

interface MemberFaceProps {
  name: string;
  className?: string;
}

/** The face that the name has on a podium. */
export const MemberFace = memo(function MemberFace({
  name,
  className,
}: MemberFaceProps): ReactNode {
  const head = drawHead(looksOf(name), CLOTH[0], 'calm');
  return <Picture drawing={head} viewBox="-42 -46 84 84" className={className} />;
});
