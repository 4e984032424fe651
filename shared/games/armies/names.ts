/** Default names for units. */
export const UNIT_NAMES: readonly string[] = (
  'Ash Bryn Cole Dara Edda Finn Gale Hawk Iris Jory Kit Lark ' +
  'Moss Nell Orin Pike Quill Rook Sage Tarn Una Vale Wren Yara'
).split(' ');

export const unusedName = (units: readonly { name: string }[]): string =>
  UNIT_NAMES.find((name) => units.every((unit) => unit.name !== name)) ?? '';
