// These are stored as JSON, so a change to their shape needs a migration, unless it adds an
// optional field.

export interface MemberRecord {
  id: string;
  name: string;
  team: string | null;
  /** The code on their card. Not hashed, so that cards can be printed again. Null once deleted. */
  card: string | null;
  /** The players who enter nights as this member, oldest first. */
  playerIds: string[];
  /** Those who did until the card was replaced. */
  formerPlayerIds: string[];
  /** The members who were merged into this one. Past nights still name them. */
  mergedIds: string[];
  /** Names before a rename or a merge, so that importing an old file adds nobody twice. */
  formerNames: string[];
}

/** A player has picked a name, and waits for an organiser. */
export interface CheckInRequest {
  playerId: string;
  memberId: string;
  /** The night that they enter once confirmed. */
  tournamentId: string | null;
  number: number;
  isDeclined: boolean;
}

/** Holds no points: the table is worked out from the nights, so corrections flow through. */
export interface SeasonRecord {
  id: string;
  name: string;
  counted: number | null;
  /** Null until an organiser chooses or adds a roster, and guests are enrolled until then. */
  enrolsGuests: boolean | null;
  organiserIds: string[];
  keyHash: string;
  members: MemberRecord[];
  requests: CheckInRequest[];
  isClosed: boolean;
  createdAt: number;
}

export const isDeletedMember = ({ card }: MemberRecord): boolean => card === null;

export const memberPlayedBy = <Member extends Pick<MemberRecord, 'playerIds'>>(
  { members }: { members: Member[] },
  playerId: string,
): Member | undefined => members.find(({ playerIds }) => playerIds.includes(playerId));
