/** What spreadsheets and editors saved before Unicode, by the labels that the server reports. */
const ENCODINGS: Record<string, string> = {
  'windows-1250': 'Slovak, Czech, Romanian, Polish, Hungarian',
  'windows-1251': 'Russian, Ukrainian, Bulgarian',
  big5: 'Traditional Chinese',
  gb18030: 'Simplified Chinese',
  'windows-1252': 'English, French, German, Spanish',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Estonian, Latvian, Lithuanian',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  'iso-8859-2': 'Slovak, Czech, Polish, from Linux',
  'iso-8859-16': 'Romanian, from Linux',
  'koi8-r': 'Russian, from Linux',
  ibm866: 'Russian, from MS-DOS',
  macintosh: 'English, French, German, from a Mac',
};

export const DETECT = 'detect';

/** The server may detect one that is not listed. */
export const encodingsWith = (current: string): string[] => [
  ...(current in ENCODINGS ? [] : [current]),
  ...Object.keys(ENCODINGS),
];

export const encodingLabel = (encoding: string): string =>
  encoding === DETECT ? 'Choose a language' : (ENCODINGS[encoding] ?? `Another (${encoding})`);
