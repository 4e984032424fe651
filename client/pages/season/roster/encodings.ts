import { t } from '@lingui/core/macro';

/** What spreadsheets and editors saved before Unicode, by the labels that the server reports. */
const ENCODINGS: Record<string, string> = {
  'windows-1250': t`Slovak, Czech, Romanian, Polish, Hungarian`,
  'windows-1251': t`Russian, Ukrainian, Bulgarian`,
  big5: t`Traditional Chinese`,
  gb18030: t`Simplified Chinese`,
  'windows-1252': t`English, French, German, Spanish`,
  'windows-1253': t`Greek`,
  'windows-1254': t`Turkish`,
  'windows-1257': t`Estonian, Latvian, Lithuanian`,
  shift_jis: t`Japanese`,
  'euc-kr': t`Korean`,
  'iso-8859-2': t`Slovak, Czech, Polish, from Linux`,
  'iso-8859-16': t`Romanian, from Linux`,
  'koi8-r': t`Russian, from Linux`,
  ibm866: t`Russian, from MS-DOS`,
  macintosh: t`English, French, German, from a Mac`,
};

export const DETECT = 'detect';

/** The server may detect one that is not listed. */
export const encodingsWith = (current: string): string[] => [
  ...(current in ENCODINGS ? [] : [current]),
  ...Object.keys(ENCODINGS),
];

export const encodingLabel = (encoding: string): string =>
  encoding === DETECT
    ? t`Choose a language`
    : (ENCODINGS[encoding] ??
      t({ message: `Another (${encoding})`, comment: 'Another text encoding, such as utf-16.' }));
