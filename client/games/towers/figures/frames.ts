import { place, type Drawing } from '../../../art/drawing.ts';
import type { Expression } from '../../../art/faces.ts';
import { Figure, type Outfit } from '../../../art/figure.ts';
import { blend, walking, type Pose } from '../../../art/poses.ts';

/** The pictures that a figure's animation is made of. */
export const FRAMES = [
  'idle',
  'leftStep',
  'rightStep',
  'windUp',
  'strike',
  'flinch',
  'falling',
  'fallen',
] as const;
export type Frame = (typeof FRAMES)[number];

/** Draws a figure that stands on the origin and faces right. */
export type FrameDrawer = (frame: Frame) => Drawing;

export const strideOf = (frame: Frame): number =>
  frame === 'leftStep' ? 1 : frame === 'rightStep' ? -1 : 0;

/** For figures that are not jointed, and so have no pose to take a face from. */
export const EXPRESSIONS: Record<Frame, Expression> = {
  idle: 'calm',
  leftStep: 'calm',
  rightStep: 'calm',
  windUp: 'aim',
  strike: 'shout',
  flinch: 'hurt',
  falling: 'hurt',
  fallen: 'knockedOut',
};

function poseIn(frame: Frame, figure: Figure): Pose {
  switch (frame) {
    case 'leftStep':
    case 'rightStep':
      return walking(figure.pose('idle'), strideOf(frame));
    case 'strike':
      return figure.attackPose();
    case 'falling':
      return blend(figure.pose('flinch'), figure.pose('fallen'), 0.4);
    case 'idle':
    case 'windUp':
    case 'flinch':
    case 'fallen':
      return figure.pose(frame);
  }
}

interface Costume extends Outfit {
  /** Carried behind the body, and drawn about the hips. */
  back?: Drawing;
  /** Worn over the body, and drawn about the hips. */
  front?: Drawing;
  /** Changes how this figure holds itself. */
  adjust?: (pose: Pose, frame: Frame) => Partial<Pose>;
}

const HIP_HEIGHT = 22;

/** The frames of a figure that has the common jointed body. */
export function jointed({ back = false, front = false, adjust, ...outfit }: Costume): FrameDrawer {
  const figure = new Figure(outfit);
  return (frame) => {
    const usual = poseIn(frame, figure);
    const pose = { ...usual, ...adjust?.(usual, frame) };
    const onHips = (drawing: Drawing): Drawing =>
      place(pose, place({ y: -HIP_HEIGHT, turn: pose.torso }, drawing));
    return [frame !== 'fallen' && onHips(back), figure.draw(pose), onHips(front)];
  };
}
