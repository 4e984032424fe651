import { toSprite, type PartPainter, type Sprite } from '../../../art/canvas.ts';
import { place } from '../../../art/drawing.ts';
import type { Figure } from '../../../art/figure.ts';
import type { Pose } from '../../../art/poses.ts';

/** The poses that one figure has had at its present size, each put together from its parts once. */
export class FigureSprites {
  private readonly sprites = new Map<string, Sprite>();
  private scale = 0;
  /** The sprite that was last asked for, to show while there is no time to make a new one. */
  latest: Sprite | undefined;

  constructor(
    readonly figure: Figure,
    private readonly isMirrored: boolean,
    private readonly parts: PartPainter,
  ) {}

  has(pose: Pose, scale: number): boolean {
    return scale === this.scale && this.sprites.has(keyOf(pose));
  }

  get(pose: Pose, scale: number): Sprite {
    if (scale !== this.scale) this.sprites.clear();
    this.scale = scale;
    const key = keyOf(pose);
    const { figure, isMirrored, parts } = this;
    this.latest =
      this.sprites.get(key) ?? toSprite(place({ isMirrored }, figure.draw(pose)), scale, parts);
    this.sprites.set(key, this.latest);
    return this.latest;
  }
}

const keyOf = (pose: Pose): string => Object.values(pose).join();
