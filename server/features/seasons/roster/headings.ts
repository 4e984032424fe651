// The words that clubs write above their columns, in English, Slovak, Romanian, Russian and Chinese.

const HEADINGS = {
  fullName: `full name, first and last name, first name and last name, name and surname,
    surname and name, last name first name, first name and surname, last first,
    celé meno, meno a priezvisko, priezvisko a meno, meno priezvisko, priezvisko meno,
    jméno a příjmení,
    nume complet, nume și prenume, numele și prenumele, prenume și nume,
    фио, фи, ф.и.о., ф.и., полное имя, имя и фамилия, фамилия и имя, фамилия имя отчество,
    姓名, 全名, 中文姓名, 學生姓名, 選手姓名, 成員姓名, 社員姓名, 會員姓名`,
  /** The whole name, or beside a column with one part of it the other part. */
  name: 'name, names, meno, mená, jméno, nume, numele, имя, имена, 名字, 名稱',
  givenName: `first name, firstname, first, given name, given names, forename, christian name,
    krstné meno, prenume, prenumele, vorname, 名`,
  familyName: `last name, lastname, last, surname, family name, family, second name, priezvisko,
    příjmení, nachname,
    nume de familie, numele de familie, фамилия, 姓, 姓氏`,
  /** These may also be a title, a nickname or a value of another column. */
  person: `player, players, member, members, student, students, pupil, pupils, participant,
    participants, entrant, entrants, attendee, attendees, person, people, who, nickname,
    username, display name,
    hráč, hráči, člen, členovia, žiak, žiaci, študent, účastník, účastníci, prezývka,
    jucător, jucători, membru, membri, elev, elevi, participanți, poreclă,
    игрок, игроки, участник, участники, ученик, ученики, никнейм,
    選手, 玩家, 成員, 社員, 會員, 學生, 隊員, 參賽者, 暱稱`,
  team: `team, teams, team name, squad, house, tím, tým, družstvo, názov tímu, názov družstva,
    echipa, nume echipă, numele echipei, команда, название команды,
    隊伍, 隊名, 隊, 隊別, 團隊, 小隊, 隊伍名稱`,
  memberId: 'member id, memberid',
  /** Never read, but they show that a row is the header. */
  other: `no, nr, number, id, rank, points, rating, class, grade, group, club, age, email, e-mail,
    phone, notes, date of birth, č, p.č., por. č., číslo, trieda, skupina, klub, poznámka, telefón,
    nr. crt., clasa, grupa, telefon, номер, п/п, класс, группа, клуб, отчество, телефон, почта,
    編號, 序號, 座號, 學號, 班級, 組別, 電話, 備註`,
};

export type Heading = keyof typeof HEADINGS;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}|['’]s\b/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** With those of a form's questions, such as "What is your name?" */
const JOINING_WORDS = new Set(wordsOf('and și и of the your what which is are you on'));
/** As in "Student name" or "Meno hráča". */
const OWNERS = new Set(
  wordsOf(`player member student pupil participant child hráča člena žiaka študenta účastníka
    jucător jucătorului membru elev elevului игрока участника ученика учащегося`),
);

const keyOf = (words: string[]): string =>
  words.filter((word) => !JOINING_WORDS.has(word)).join('');

const HEADING_BY_KEY = new Map(
  Object.entries(HEADINGS).flatMap(([heading, list]) =>
    list.split(',').map((text) => [keyOf(wordsOf(text)), heading as Heading] as const),
  ),
);

function lookUp(text: string): Heading | undefined {
  const words = wordsOf(text);
  return (
    HEADING_BY_KEY.get(keyOf(words)) ??
    HEADING_BY_KEY.get(keyOf(words.filter((word) => !OWNERS.has(word))))
  );
}

const REMARK = /[(（].*[)）]/;
/** Between two languages, as in "Meno / Name" or "姓名 Name". */
const BETWEEN_LANGUAGES = /\/|(?<=\p{sc=Han}) ?(?=[a-z])|(?<=[a-z]) ?(?=\p{sc=Han})/iu;

export function headingOf(cell: string): Heading | undefined {
  const text = cell.replace(REMARK, '');
  const whole = lookUp(text);
  if (whole) return whole;
  const parts = text.split(BETWEEN_LANGUAGES);
  if (parts.length !== 2) return undefined;
  const [first, second] = parts.map(lookUp);
  return first && second && (first === 'name' ? second : first);
}

const TITLE_WORDS = new Set(
  wordsOf(`club members players participants students names roster list season league class
    klub klubu krúžok zoznam členovia sezóna liga trieda clubul lista membri sezon sezonul clasa
    клуб клуба кружок список участники сезон лига класс name surname team meno nume имя`),
);
const TITLE_MARKS = /[:：]$|^#\s|\b20\d\d\b|姓名|名單|名冊|社團|俱樂部|賽季/;

export const looksLikeTitle = (text: string): boolean =>
  TITLE_MARKS.test(text) || wordsOf(text).some((word) => TITLE_WORDS.has(word));

const TOTAL = /^(total|count|spolu|celkom|итого|всего|合計|總計|共計?)([\s:：]*\d.*|[:：]?)$/i;

const STAMP = /^(generated|printed|exported) .*\d/i;

export const looksLikeFooter = (text: string): boolean => TOTAL.test(text) || STAMP.test(text);
